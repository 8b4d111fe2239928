"""Reads what agents and their tools returned."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.components.conversation.chat_log import (
    AssistantContent,
    Content,
    ToolResultContent,
)

from ..learning.facts import Failure, ToolCall

_LONGEST_ERROR = 1000
_TIMEOUT_WORDS = ("timeout", "timed out", "deadline")
_QUERY_WORDS = ("get", "search", "list_items", "report")
_FAILURES = {
    "no_intent_match": Failure.NOT_UNDERSTOOD,
    "no_valid_targets": Failure.NO_TARGET,
    "failed_to_handle": Failure.FAILED,
}


def tool_calls_in(contents: Iterable[Content]) -> tuple[ToolCall, ...]:
    """Return the tool calls that have a result."""
    arguments: dict[str, Mapping[str, object]] = {}
    calls = []
    for content in contents:
        if isinstance(content, AssistantContent):
            arguments |= {call.id: call.tool_args for call in content.tool_calls or ()}
        elif isinstance(content, ToolResultContent):
            failure, text = _tool_failure(content)
            given = arguments.get(content.tool_call_id)
            calls.append(
                ToolCall(
                    name=content.tool_name.rpartition("__")[2],
                    arguments=given if isinstance(given, Mapping) else {},
                    failure=failure,
                    error_text=text[:_LONGEST_ERROR],
                )
            )
    return tuple(calls)


def acted(contents: Iterable[Content]) -> bool:
    """Tell whether a tool that is more than a query succeeded."""
    return any(
        call.failure is None and not any(word in call.name.lower() for word in _QUERY_WORDS)
        for call in tool_calls_in(contents)
    )


def speech_of(response: Mapping[str, Any]) -> str:
    """Return what an intent response, as a mapping, says."""
    speech = response.get("speech")
    plain = speech.get("plain") if isinstance(speech, Mapping) else None
    return str(plain.get("speech") or "") if isinstance(plain, Mapping) else ""


def response_failure(response: Mapping[str, Any]) -> Failure | None:
    """Return why an intent response, as a mapping, is an error."""
    if response.get("response_type") != "error":
        return None
    data = response.get("data")
    code = data.get("code") if isinstance(data, Mapping) else None
    return _FAILURES.get(str(code)) or broken(speech_of(response))


def broken(description: str) -> Failure:
    """Tell a timeout from any other breakdown, by an error's class and text."""
    folded = description[:_LONGEST_ERROR].lower()
    is_timeout = any(word in folded for word in _TIMEOUT_WORDS)
    return Failure.TIMEOUT if is_timeout else Failure.AGENT_ERROR


def _tool_failure(content: ToolResultContent) -> tuple[Failure | None, str]:
    data: Any = content.result.data
    if not isinstance(data, Mapping):
        return (Failure.FAILED if content.result.error else None), ""
    if content.result.error or data.get("success") is False:
        kind, text = (
            str(data.get("error", "")),
            str(data.get("error_text") or data.get("error", "")),
        )
        if kind == "MatchFailedError":
            return Failure.NO_TARGET, text
        timed_out = broken(f"{kind} {text}") is Failure.TIMEOUT
        return (Failure.TIMEOUT if timed_out else Failure.FAILED), text
    failure = response_failure(data)
    if failure is Failure.AGENT_ERROR:
        failure = Failure.FAILED
    return failure, speech_of(data) if failure else ""
