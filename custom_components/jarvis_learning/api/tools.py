"""What our tools for LLM agents have in common."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ..const import DOMAIN
from ..core.codec import well_formed
from ..core.facts import MAX_TEXT_LENGTH, Speaker
from ..runtime import Runtime

_READS = llm.ToolAnnotations(read_only=True, destructive=False, idempotent=True, open_world=False)
WRITES = llm.ToolAnnotations(read_only=False, destructive=False, idempotent=True, open_world=False)


def speaker_of(runtime: Runtime, llm_context: llm.LLMContext) -> Speaker:
    """Return who speaks, and where. Only the running turn knows the satellite."""
    turn = runtime.observer.current_turn()
    user_id = llm_context.context.user_id if llm_context.context else None
    return runtime.speaker(user_id, llm_context.device_id, turn.satellite_id if turn else None)


class LearningTool[T](llm.Tool):
    """Home Assistant does not check a tool's arguments, so each tool reads them warily."""

    integration = DOMAIN
    annotations = _READS

    def __init__(self, runtime: Runtime, parts: T) -> None:
        self._runtime = runtime
        self._parts = parts

    def has_use_for(self, speaker: Speaker) -> bool:
        """Tell whether a model gets the tool, which costs it time and attention.

        From 2026.12 the answer stands for a whole conversation, and each change of it costs a
        local model its prompt cache. So it must not depend on the sentence or the turn.
        """
        return True

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        runtime = self._runtime
        await runtime.observer.async_settle()
        turn = runtime.observer.current_turn()
        if turn is not None and turn.forgotten and not self.annotations.read_only:
            return refusal("The speaker has just asked to be forgotten, so nothing is stored.")
        speaker = speaker_of(runtime, llm_context)
        arguments: object = tool_input.tool_args
        language = runtime.observer.language_of(llm_context.language)
        given = arguments if isinstance(arguments, Mapping) else {}
        return await self._async_run(speaker, given, language)

    @abstractmethod
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        """Do the tool's work."""


def text_argument(arguments: Mapping[str, Any], name: str) -> str:
    """Return an argument's text, or an empty one."""
    value = arguments.get(name)
    text = value.strip()[:MAX_TEXT_LENGTH] if isinstance(value, str) else ""
    return well_formed(text)


def refusal(text: str) -> llm.ToolResult:
    """Tell the model why nothing was done."""
    return llm.ToolResult(data={"error": "invalid_request", "error_text": text}, error=True)
