"""Follows each conversation's last replies, and counts its loops, fallbacks and escapes."""

from collections import OrderedDict
from dataclasses import dataclass, field, replace
import logging
from typing import Any

from ....core.environment import Environment
from ....core.facts import Heard, Speaker, Turn
from ....core.members import is_own_call
from ....core.record import DAY, EntityId, Record, Timestamp
from ....language import Cue, Reaction
from ....learning.answers import Answer, is_request, judge_answer, overdid_it
from ....learning.tool_use import reads_only, repeats_itself
from .patterns import WINDOW, LoopKind, Reply, loop_in_calls, loop_in_replies

_LOGGER = logging.getLogger(__name__)

_IDLE_SECONDS = 300  # Home Assistant ends a conversation after the same silence.
_MOST_CONVERSATIONS = 200
_HISTORY = 200
_ID_LENGTH = 255
_GIVING_UP = frozenset({Answer.NOT_UNDERSTOOD, Answer.NO_TARGET, Answer.FAILED})

type _Key = str | tuple[str | None, str | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Loop(Record):
    """One stretch in which a conversation went round in circles."""

    kind: LoopKind
    conversation_id: str | None = None
    agent_id: EntityId | None = None
    turn_id: str | None = None
    first: bool = False
    """It is its conversation's first."""
    reported: bool = False


@dataclass(slots=True, kw_only=True)
class _Conversation:
    id: str | None
    person: str | None
    agent_id: str | None = None
    last: Timestamp
    replies: list[Reply] = field(default_factory=list)
    loop_id: str | None = None
    """The loop that it is in now."""
    has_looped: bool = False
    escapes: int = 0
    turn_id: str | None = None
    counted: tuple[str, ...] = ()
    """What the last turn added to the tallies."""


class LoopTracker:
    """A loop counts once, however long it lasts."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._env = env
        self.table = env.ledger.table("loops", Loop, limit=_HISTORY, max_age=30 * DAY)
        self._open: OrderedDict[_Key, _Conversation] = OrderedDict()
        env.tallies.follow(self.table, _tally_keys)
        env.heard.connect(self._hear)
        env.retracted.connect(self._retract)
        env.forgotten.connect(self._open.clear)

    @property
    def open_conversations(self) -> int:
        """The number of conversations that are held in memory."""
        return len(self._open)

    def would_loop(
        self,
        conversation_id: str | None,
        reply: str,
        language: str,
        *,
        failed: bool = False,
        succeeded: bool = False,
    ) -> LoopKind | None:
        """Return the loop that a reply would complete. This changes nothing."""
        if succeeded or (conversation := self._open.get(conversation_id or "")) is None:
            return None
        reading = self._env.reader.read_reply(reply, language, self._env.house.vocabulary)
        next_reply = Reply.of(reading, failed=failed, progress=False)
        return loop_in_replies(conversation.replies, next_reply)

    def escapes(self, conversation_id: str | None) -> int:
        """Return how often the Jarvis agent has broken out of a loop in a conversation."""
        conversation = self._open.get(conversation_id or "")
        return conversation.escapes if conversation else 0

    def is_looping(self, turn: Turn) -> bool:
        """Tell whether a turn's conversation is in a loop."""
        conversation = self._open.get(self._key_of(turn))
        return bool(conversation and conversation.loop_id)

    def report(
        self, conversation_id: str | None, person: str | None, *, anyone: bool
    ) -> Loop | None:
        """Take in a report on a conversation, or on the person's latest.

        With `anyone`, it may be somebody else's conversation.
        """
        if not self._env.may_record(person):
            return None
        latest_first = list(reversed(self._open.values()))
        named = [c for c in latest_first if conversation_id in (None, c.id)]
        allowed = [c for c in named if c.person == person] or (named if anyone else [])
        ended = _Conversation(id=conversation_id, person=person, last=0, has_looped=True)
        return self._note(allowed[0] if allowed else ended, LoopKind.REPORTED, None)

    def summary(self, person: str | None = None) -> dict[str, Any]:
        """Return the figures of a person, or of everyone."""
        counts = self._env.tallies.totals(person)
        conversations = counts["conversation"]
        stuck = min(counts["stuck_conversation"], conversations)
        return {
            "conversations": conversations,
            "loops": counts["loop"],
            "loop_rate": _share(stuck, conversations),
            "fallbacks": counts["fallback"],
            "fallbacks_per_conversation": _share(counts["fallback"], conversations),
            "escapes": counts["escape"],
        }

    def _hear(self, heard: Heard) -> None:
        turn = heard.turn
        conversation, is_new = self._conversation(turn)
        reply = _reply_of(heard, judge_answer(heard, self._env.house))
        escaped = bool(turn.agent_work and turn.agent_work.escaped)
        kind = loop_in_calls(turn.tool_calls) or loop_in_replies(conversation.replies, reply)
        looks = [call for call in turn.tool_calls if reads_only(call.name)]
        if overdid_it(heard) or repeats_itself(looks):
            kind = LoopKind.TOOL_CALLS
        if Cue.REPORTS_LOOP in heard.understanding.reading.cues and not reply.echo:
            kind = LoopKind.REPORTED
        if kind or escaped:
            self._note(conversation, kind or LoopKind.ESCAPED, turn.id)
        elif not (reply.gave_up or reply.echo):
            conversation.loop_id = None
        if escaped:  # The reply that it replaced may come again, and must be known then.
            conversation.escapes += 1
        else:
            conversation.replies = [*conversation.replies, reply][-WINDOW:]
        fell_back = reply.gave_up or bool(turn.agent_work and turn.agent_work.fell_back)
        happened = {"conversation": is_new, "fallback": fell_back, "escape": escaped}
        conversation.counted = tuple(key for key, so in happened.items() if so)
        self._env.tallies.add(turn.ended, conversation.person, conversation.counted)

    def _key_of(self, turn: Turn) -> _Key:
        key, person = _key(turn.conversation_id, turn.speaker), turn.speaker.person
        is_anothers = key in self._open and self._open[key].person != person
        # Naming another's conversation gives a member no say in it.
        return (person, turn.conversation_id) if is_anothers and is_own_call(person) else key

    def _conversation(self, turn: Turn) -> tuple[_Conversation, bool]:
        key = self._key_of(turn)
        known = self._open.pop(key, None)
        conversation = self._open[key] = known or _Conversation(
            id=turn.conversation_id, person=None, last=turn.ended
        )
        conversation.person, conversation.agent_id = turn.speaker.person, turn.agent_id
        conversation.last, conversation.turn_id = turn.ended, turn.id
        if len(self._open) > _MOST_CONVERSATIONS:
            self._open.popitem(last=False)
        if len(self._open) == 1:
            self._env.alarms.set("loops", _IDLE_SECONDS, self._drop_ended)
        return conversation, known is None

    def _drop_ended(self) -> None:
        now = self._env.clock.now()
        for key, conversation in list(self._open.items()):
            if not 0 <= now - conversation.last < _IDLE_SECONDS - 1:
                del self._open[key]
        if oldest := next(iter(self._open.values()), None):
            self._env.alarms.set("loops", oldest.last + _IDLE_SECONDS - now, self._drop_ended)

    def _note(self, conversation: _Conversation, kind: LoopKind, turn_id: str | None) -> Loop:
        reported = kind is LoopKind.REPORTED
        running = self.table.get(conversation.loop_id)
        if running and (running.reported or not reported):
            return running
        loop = replace(running or self._new_loop(conversation, kind, turn_id), reported=reported)
        conversation.loop_id, conversation.has_looped = loop.id, True
        self._env.ledger.announce("loop", self.table, self.table.put(loop))
        _LOGGER.info("Loop detected: %s", kind)
        return loop

    def _new_loop(self, conversation: _Conversation, kind: LoopKind, turn_id: str | None) -> Loop:
        return Loop(
            id=self._env.new_id(),
            time=self._env.clock.now(),
            person=conversation.person,
            kind=kind,
            conversation_id=conversation.id and conversation.id[:_ID_LENGTH],
            agent_id=conversation.agent_id,
            turn_id=turn_id,
            first=not conversation.has_looped,
        )

    def _retract(self, turn_id: str) -> None:
        for conversation in self._open.values():
            if conversation.turn_id != turn_id:
                continue
            del conversation.replies[-1:]
            if "fallback" in conversation.counted:
                self._env.tallies.add(conversation.last, conversation.person, ["fallback"], -1)
            if (loop := self.table.get(conversation.loop_id)) and loop.turn_id == turn_id:
                self.table.remove(loop.id)
                conversation.loop_id, conversation.has_looped = None, not loop.first


def _key(conversation_id: str | None, speaker: Speaker) -> _Key:
    return conversation_id or (speaker.person or speaker.user_id, speaker.device_id)


def _reply_of(heard: Heard, answer: Answer) -> Reply:
    understanding = heard.understanding
    if understanding.echo:
        return Reply.of(heard.reply, failed=answer in _GIVING_UP, progress=False, echo=True)
    reading = understanding.reading
    signs_off = not is_request(heard) and (
        reading.reaction is Reaction.THANKS or Cue.NOT_FOR_YOU in reading.cues
    )
    # "Yes" may well be the answer to two different questions.
    is_word = answer is Answer.TOLD and " " not in heard.reply.key and not heard.reply.is_question
    short_answer = is_word and reading.is_question and not understanding.rephrase
    progress = answer is Answer.DONE or signs_off or short_answer
    failed = answer in _GIVING_UP and not overdid_it(heard)
    return Reply.of(heard.reply, failed=failed, progress=progress)


def _tally_keys(loop: Loop) -> list[str]:
    return ["loop", "stuck_conversation"] if loop.first else ["loop"]


def _share(count: int, total: int) -> float | None:
    return round(count / total, 4) if total else None
