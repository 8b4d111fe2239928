"""Finds who is behind an LLM's request."""

from homeassistant.helpers.llm import LLMContext

from ..coordinator import LearningCoordinator
from ..core.facts import Speaker


def speaker_of(coordinator: LearningCoordinator, llm_context: LLMContext) -> Speaker:
    """Return who speaks, and where. Only the running turn knows the satellite."""
    turn = coordinator.observer.current_turn()
    user_id = llm_context.context.user_id if llm_context.context else None
    return coordinator.speaker(user_id, llm_context.device_id, turn.satellite_id if turn else None)
