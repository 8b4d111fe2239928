"""Tools and sentences."""

from homeassistant.helpers import llm

from ..coordinator import LearningCoordinator


def async_setup(coordinator: LearningCoordinator) -> None:
    """Register our sentences."""


def tools(coordinator: LearningCoordinator) -> list[llm.Tool]:
    """Return the tools for LLM agents."""
    return []
