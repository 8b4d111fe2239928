"""Gives every agent that uses the Assist API our prompt and tools."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.llm import LLM_API_ASSIST, LLMContext

from .api.tools import speaker_of
from .coordinator import async_find_coordinator
from .feature_list import FEATURES
from .learning.prompt import PromptRequest


@callback
def async_get_tools(hass: HomeAssistant, llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Return what was learned about this speaker, and the tools that have a use."""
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
    tools = [tool(coordinator, f.parts(coordinator)) for f in FEATURES for tool in f.tools]
    return LLMTools(
        tools=[tool for tool in tools if tool.has_use_for(speaker)], prompt=prompt.text or None
    )
