"""Turns an ended turn into the fact that the trackers hear."""

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT, AssistantContent

from ..core.facts import (
    MAX_TEXT_LENGTH,
    TRIGGER_CALL,
    Action,
    Delivery,
    Failure,
    Speaker,
    ToolCall,
    Turn,
)
from ..core.record import new_id
from ..devices import action_type_for, domain_of, entry_of
from ..learning.opening import was_prompted
from ..learning.prompt import joined
from .open_turn import OpenTurn
from .tool_calls import broken, response_failure, speech_of, tool_calls_in

_PATIENCE = 20


def finished_turn(
    turn: OpenTurn, speaker: Speaker, language: str, offered: Delivery | None
) -> Turn | None:
    """Return the fact, or None for a turn that was called off before anything happened."""
    ended = turn.ended or turn.time
    calls = tool_calls_in(turn.contents)
    if turn.claimed:
        calls = tuple(call for call in calls if call.name != TRIGGER_CALL)
    response = turn.result.get("response") or {}
    said = [content for content in turn.contents if isinstance(content, AssistantContent)]
    reply = speech_of(response) if response else (said[-1].content or "") if said else ""
    failure = _failure(turn, reply, calls)
    actions = _actions(turn, calls)
    if not response and turn.error is None and _was_cut_off(turn):
        if ended - turn.time < _PATIENCE and not actions:
            return None
        reply, failure = "", (Failure.TIMEOUT if ended - turn.time >= _PATIENCE else None)
    earlier = turn.chat_log.content[: turn.start] if turn.chat_log else []
    return Turn(
        id=new_id(turn.time),
        time=turn.time,
        ended=ended,
        speaker=speaker,
        text=_text(turn.text),
        reply=_text(reply),
        language=language,
        conversation_id=turn.conversation_id,
        agent_id=turn.agent_id or (said[0].agent_id if said else None),
        failure=failure,
        tool_calls=calls,
        actions=actions,
        by_model=turn.system_prompt is not None,
        ignores_prompts=failure is None and _ignores_prompts(turn),
        delivery=_delivery(turn, offered),
        agent_work=turn.agent_work,
        prompted=was_prompted(content.role for content in earlier),
    )


def _text(text: str) -> str:
    """Cut text to the limit, and replace what no file could hold."""
    text = text[:MAX_TEXT_LENGTH]
    return text if text.isascii() else text.encode(errors="replace").decode()


def _ignores_prompts(turn: OpenTurn) -> bool:
    is_another = turn.agent_id not in (None, HOME_ASSISTANT_AGENT) and not turn.claimed
    return is_another and turn.system_prompt is None and turn.offered is None


def _was_cut_off(turn: OpenTurn) -> bool:
    return turn.trace is not None or turn.task is None or turn.task.cancelled()


def _failure(turn: OpenTurn, reply: str, calls: tuple[ToolCall, ...]) -> Failure | None:
    if turn.claimed:
        return turn.failure
    if (error := turn.error) is not None:
        return broken(f"{type(error).__name__} {error} {type(error.__cause__).__name__}")
    if response := turn.result.get("response"):
        silent_model = turn.system_prompt is not None and not reply.strip() and not calls
        return response_failure(response) or (Failure.AGENT_ERROR if silent_model else None)
    return calls[-1].failure if calls else None


def _actions(turn: OpenTurn, calls: tuple[ToolCall, ...]) -> tuple[Action, ...]:
    if calls and all(call.failure for call in calls) and not turn.changes:
        return ()
    domains = set(turn.action_ids)
    routines = {domain for domain in domains if entry_of(domain).runs_others}
    if routines and any(entry_of(domain).aspects for domain in domains):
        domains -= routines  # What it did says more than that it ran.
    elif turn.exposed_domains and not turn.triggered:
        domains &= turn.exposed_domains  # A template light passes the command on to its switch.
    return tuple(_action(turn, domain) for domain in turn.action_ids if domain in domains)


def _action(turn: OpenTurn, domain: str) -> Action:
    commands = [command for command in turn.commands.values() if command.before.domain == domain]
    return Action(
        id=turn.action_ids[domain],
        time=min(command.time for command in commands),
        action_type=action_type_for(domain),
        targets=tuple(command.target for command in commands),
        changes=tuple(c for c in turn.changes if domain_of(c.entity_id) == domain),
    )


def _delivery(turn: OpenTurn, offered: Delivery | None) -> Delivery | None:
    """Return what the model's system prompt really held of ours."""
    if turn.system_prompt is None:
        return None
    given = (offered, turn.agent_work.extra_context if turn.agent_work else None)
    arrived = [part for part in given if part is not None and part.text in turn.system_prompt]
    return joined(*arrived) if arrived else None
