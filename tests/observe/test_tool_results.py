"""Why a tool call failed, from what the tool returned."""

from homeassistant.components.conversation.chat_log import ToolResultContent
from homeassistant.helpers.llm import ToolResult
import pytest

from custom_components.jarvis_learning.observe.tool_calls import acted, tool_calls_in


@pytest.mark.parametrize(
    ("data", "is_error", "failure"),
    [
        ({"response_type": "action_done"}, False, None),
        ("plain text", False, None),
        ({"error": "MatchFailedError", "error_text": "no such name"}, True, "no_target"),
        ({"error": "HomeAssistantError", "error_text": "Request timed out"}, True, "timeout"),
        ({"error": "InvalidSlotInfo"}, True, "failed"),
        ({"success": False, "error": "Nothing is exposed"}, False, "failed"),
        ({"result": {"error": "The printer is offline"}}, False, "failed"),
        ({"result": {"success": False}}, False, "failed"),
        ({"success": True, "result": {"success": "false"}}, False, "failed"),
        ({"result": {"status": "error", "message": "It timed out"}}, False, "timeout"),
        ({"result": {"success": True, "error": "E15 was cleared"}}, False, None),
        ({"result": {"error": None, "errors": [], "status": "ok"}}, False, None),
        ({"result": {}}, False, None),
        ({"result": None}, False, None),
        ({"response_type": "error", "data": {"code": "no_valid_targets"}}, False, "no_target"),
        ({"response_type": "error", "data": {"code": "unknown"}}, False, "failed"),
    ],
)
def test_a_result_names_its_failure(data, is_error, failure):
    result = ToolResult(data=data, error=is_error)
    (call,) = tool_calls_in([ToolResultContent("agent", "1", "intent__HassTurnOn", result)])
    assert (call.name, call.failure) == ("HassTurnOn", failure)


@pytest.mark.parametrize(
    ("tool", "is_action"),
    [
        ("media_player__HassMediaSearchAndPlay", True),
        ("media_player__play_media", True),
        ("todo__HassListAddItem", True),
        ("todo__HassListCompleteItem", True),
        ("script__forget_the_budget", True),
        ("trigger_sentence", True),
        ("media_player__search_media", False),
        ("todo__get_items", False),
        ("HassShoppingListLastItems", False),
        ("HassTimerStatus", False),
        ("homeassistant__GetLiveContext", False),
        ("script__list_scripts", False),
        ("jarvis_learning__self_report", False),
    ],
)
def test_only_a_tool_that_changes_something_has_acted(tool, is_action):
    assert acted([ToolResultContent("agent", "1", tool, ToolResult(data={}))]) is is_action
