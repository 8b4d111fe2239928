"""Brings the inbox's repair issues back after a start, once the house's names are known."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...coordinator import LearningCoordinator
from .inbox import async_look_up


@callback
def async_setup(coordinator: LearningCoordinator) -> None:
    """Wait until every entity is there."""
    entry = coordinator.config_entry

    @callback
    def start(hass: HomeAssistant) -> None:
        entry.async_create_background_task(hass, _async_review(coordinator), "review the inbox")

    entry.async_on_unload(async_at_started(coordinator.hass, start))


async def _async_review(coordinator: LearningCoordinator) -> None:
    if repeated := coordinator.learner.fixes.open(at_least=2):
        await async_look_up(coordinator, repeated)
        coordinator.publish("fixes")
