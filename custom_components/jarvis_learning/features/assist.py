"""What we add to Assist: a prompt, tools and our own sentences."""

from homeassistant.core import callback
from homeassistant.helpers import llm

from ..coordinator import LearningCoordinator
from .fixes import inbox
from .knowledge import assist as knowledge
from .report import assist as report

_FEATURES = (report, knowledge)


@callback
def async_setup_assist(coordinator: LearningCoordinator) -> None:
    """Register our sentences and follow the inbox until the config entry unloads."""
    inbox.async_setup(coordinator)
    for feature in _FEATURES:
        feature.async_setup(coordinator)


@callback
def async_get_tools(coordinator: LearningCoordinator) -> list[llm.Tool]:
    """Return our tools for LLM agents."""
    return [tool for feature in _FEATURES for tool in feature.tools(coordinator)]
