"""Gives every agent that uses the Assist API our prompt and tools."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.llm import LLM_API_ASSIST, LLMContext

from .api.speaker import speaker_of
from .coordinator import async_find_coordinator
from .features import assist
from .learning.prompt import PromptRequest


@callback
def async_get_tools(hass: HomeAssistant, llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Return what was learned about this speaker, and the tools."""
    if api_id != LLM_API_ASSIST or (coordinator := async_find_coordinator(hass)) is None:
        return None
    turn = coordinator.observer.current_turn()
    if turn is not None:
        turn.meet(llm_context)
    speaker = speaker_of(coordinator, llm_context)
    prompt = coordinator.learner.prompt.build(
        PromptRequest(
            person=speaker.person,
            spoken_in=speaker.spoken_in,
            period=coordinator.env.period(),
            language=coordinator.observer.language_of(llm_context.language),
            agent_id=turn.asked_agent if turn else None,
        )
    )
    if turn is not None:
        turn.offered = prompt
    return LLMTools(tools=assist.async_get_tools(coordinator), prompt=prompt.text or None)
