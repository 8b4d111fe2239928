"""Lists the fix-it inbox without searching a large house's names in the event loop."""

from collections.abc import Sequence
from typing import Any

from ...api.request import Request
from ...runtime import Runtime
from .engine import Fix, FixInbox, FixStatus
from .trial import Goal


async def async_look_up(runtime: Runtime, inbox: FixInbox, fixes: Sequence[Fix]) -> None:
    """Find the nearest names for some rows, and try what is suggested for them."""
    await runtime.house.async_refresh()
    suggestions, vocabulary = inbox.suggestions, runtime.house.vocabulary
    if names := suggestions.names_to_look_up(fixes):
        matches = await runtime.hass.async_add_executor_job(
            lambda: {name: vocabulary.nearest(name) for name in names}
        )
        suggestions.remember(vocabulary, matches)
    for fix in fixes:
        if fix.status is FixStatus.OPEN and (found := suggestions.untried(fix)):
            works = await Goal(runtime, found.entity_id, found.area).async_would_work(fix)
            suggestions.note_trial(fix, found, works=works)


async def async_items(
    runtime: Runtime, inbox: FixInbox, fixes: Sequence[Fix], language: str
) -> list[dict[str, Any]]:
    """Return some rows as services and the panel show them."""
    await async_look_up(runtime, inbox, fixes)
    return [inbox.item(fix, language) for fix in fixes]


def visible_fixes(
    request: Request, inbox: FixInbox, person: str | None = None, *, closed: bool = False
) -> list[Fix]:
    """Return the rows of a person, or of all. A member gets their own."""
    if not request.is_admin and (person := request.own_person) is None:
        return []
    return inbox.ranked(person, closed=closed)
