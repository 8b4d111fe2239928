"""Lists the fix-it inbox without searching a large house's names in the event loop."""

from collections.abc import Sequence
from typing import Any

from homeassistant.core import callback

from ...coordinator import LearningCoordinator
from .engine import FailedRequest, Fix, FixStatus
from .trial import Goal


@callback
def async_setup(coordinator: LearningCoordinator) -> None:
    """Try a suggestion as soon as it could become a repair issue."""
    entry, inbox = coordinator.config_entry, coordinator.learner.fixes

    async def async_review(fix_id: str) -> None:
        if (fix := inbox.rows.get(fix_id)) and fix.status is FixStatus.OPEN and fix.count > 1:
            await async_look_up(coordinator, [fix])
            coordinator.publish("fixes")

    def review(_old: FailedRequest | None, new: FailedRequest | None) -> None:
        if new and new.name and inbox.rows.size(new.fix_id) > 1:
            entry.async_create_task(coordinator.hass, async_review(new.fix_id), eager_start=False)

    entry.async_on_unload(inbox.table.changed.connect(review))


async def async_look_up(coordinator: LearningCoordinator, fixes: Sequence[Fix]) -> None:
    """Find the nearest names for some rows, and try what is suggested for them."""
    await coordinator.house.async_refresh()
    suggestions, vocabulary = coordinator.learner.fixes.suggestions, coordinator.house.vocabulary
    if names := suggestions.names_to_look_up(fixes):
        matches = await coordinator.hass.async_add_executor_job(
            lambda: {name: vocabulary.nearest(name) for name in names}
        )
        suggestions.remember(vocabulary, matches)
    for fix in fixes:
        if fix.status is FixStatus.OPEN and (found := suggestions.untried(fix)):
            works = await Goal(coordinator, found.entity_id, found.area).async_would_work(fix)
            suggestions.note_trial(fix, found, works=works)


async def async_items(
    coordinator: LearningCoordinator, fixes: Sequence[Fix], language: str
) -> list[dict[str, Any]]:
    """Return some rows as services and the panel show them."""
    await async_look_up(coordinator, fixes)
    return [coordinator.learner.fixes.item(fix, language) for fix in fixes]
