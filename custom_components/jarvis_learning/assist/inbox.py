"""Lists the fix-it inbox without searching a large house's names in the event loop."""

from collections.abc import Sequence
from typing import Any

from ..coordinator import LearningCoordinator
from ..learning.fixes import Fix


async def async_look_up(coordinator: LearningCoordinator, fixes: Sequence[Fix]) -> None:
    """Find the nearest names for some rows, so that their suggestions are quick."""
    await coordinator.house.async_refresh()
    suggestions, vocabulary = coordinator.learner.fixes.suggestions, coordinator.house.vocabulary
    if names := suggestions.names_to_look_up(fixes):
        matches = await coordinator.hass.async_add_executor_job(
            lambda: {name: vocabulary.nearest(name) for name in names}
        )
        suggestions.remember(vocabulary, matches)


async def async_items(
    coordinator: LearningCoordinator, fixes: Sequence[Fix], language: str
) -> list[dict[str, Any]]:
    """Return some rows as services and the panel show them."""
    await async_look_up(coordinator, fixes)
    return [coordinator.learner.fixes.item(fix, language) for fix in fixes]
