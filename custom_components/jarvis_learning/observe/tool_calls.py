"""Reads what agents and their tools returned."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.components.conversation import AssistantContent, Content, ToolResultContent

from ..core.facts import Failure, ToolCall
from ..learning.tool_use import has_effect

_LONGEST_ERROR = 1000
_TIMEOUT_WORDS = ("timeout", "timed out", "deadline")
_BAD_STATUS = frozenset({"error", "failed", "failure"})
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
    return any(map(has_effect, tool_calls_in(contents)))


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


def _reports_error(data: Mapping[str, Any]) -> bool:
    """Read the usual ways to say so. A template gives "false" as a text."""
    verdict = str(data.get("success", data.get("ok"))).lower()
    if verdict in ("true", "false"):
        return verdict == "false"
    error = data.get("error") or data.get("errors")
    has_error = bool(error) and str(error).lower() not in ("false", "none")
    return has_error or str(data.get("status")).lower() in _BAD_STATUS


def _tool_failure(content: ToolResultContent) -> tuple[Failure | None, str]:
    data: Any = content.result.data
    if not isinstance(data, Mapping):
        return (Failure.FAILED if content.result.error else None), ""
    # Core hands on a script's response under "result", and never marks it as an error.
    if isinstance(response := data.get("result"), Mapping) and _reports_error(response):
        data = response
    if content.result.error or _reports_error(data):
        kind = str(data.get("error") or "")
        text = str(data.get("error_text") or data.get("message") or kind)
        if kind == "MatchFailedError":
            return Failure.NO_TARGET, text
        timed_out = broken(f"{kind} {text}") is Failure.TIMEOUT
        return (Failure.TIMEOUT if timed_out else Failure.FAILED), text
    failure = response_failure(data)
    if failure is Failure.AGENT_ERROR:
        failure = Failure.FAILED
    return failure, speech_of(data) if failure else ""
