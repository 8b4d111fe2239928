"""Why a tool call failed, from what the tool returned."""

from homeassistant.components.conversation.chat_log import ToolResultContent
from homeassistant.helpers.llm import ToolResult
import pytest

from custom_components.jarvis_learning.observe.tool_calls import tool_calls_in


@pytest.mark.parametrize(
    ("data", "is_error", "failure"),
    [
        ({"response_type": "action_done"}, False, None),
        ("plain text", False, None),
        ({"error": "MatchFailedError", "error_text": "no such name"}, True, "no_target"),
        ({"error": "HomeAssistantError", "error_text": "Request timed out"}, True, "timeout"),
        ({"error": "InvalidSlotInfo"}, True, "failed"),
        ({"success": False, "error": "Nothing is exposed"}, False, "failed"),
        ({"response_type": "error", "data": {"code": "no_valid_targets"}}, False, "no_target"),
        ({"response_type": "error", "data": {"code": "unknown"}}, False, "failed"),
    ],
)
def test_a_result_names_its_failure(data, is_error, failure):
    result = ToolResult(data=data, error=is_error)
    (call,) = tool_calls_in([ToolResultContent("agent", "1", "intent__HassTurnOn", result)])
    assert (call.name, call.failure) == ("HassTurnOn", failure)
