"""Makes a failed sentence work, and checks with the built-in agent that it does."""

import asyncio
import logging

from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...exceptions import invalid, refusing_surplus_approvals
from ...learning.rules import RuleStatus
from ...observe.core_names import Ability, works
from ...runtime import Runtime
from .aliases import (
    async_add_alias,
    async_make_reachable,
    async_owners,
    async_remove_alias,
    async_revert,
)
from .engine import Edit, FailedRequest, Fix, FixInbox, FixStatus, Problem
from .engine.suggestions import WORDINGS
from .inbox import async_look_up
from .recognition import Recognition, async_recognize
from .trial import Goal

_LOGGER = logging.getLogger(__name__)

_LOCK: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_fixing")


async def async_apply(
    runtime: Runtime,
    inbox: FixInbox,
    fix_id: str,
    *,
    entity_id: str | None = None,
    area: str | None = None,
) -> Edit:
    """Make a row's words mean an entity or an area; with neither, what is suggested."""
    if not works(Ability.FIXES):
        raise invalid("fixes_off")
    async with _lock(runtime):
        await runtime.house.async_refresh()
        fix = _row(inbox, fix_id)
        if not (entity_id or area) and inbox.phrase_for(fix):  # An alias may still go first.
            await async_look_up(runtime, inbox, [fix])
        if fix.status is FixStatus.APPLIED:
            raise invalid("fix_applied")
        if fix.problem is Problem.NO_EFFECT:
            raise invalid("fix_device_at_fault")
        if not (entity_id or area or inbox.suggestion(fix)) and (phrase := inbox.phrase_for(fix)):
            async with runtime.storing():
                with refusing_surplus_approvals():
                    inbox.rules.set_status(phrase, RuleStatus.APPROVED)
                inbox.rows.set_status(fix_id, FixStatus.APPLIED)
            return Edit()
        if not (entity_id or area):
            entity_id, area = _suggested(runtime, inbox, fix)
        edit = await _Repair(runtime, fix, entity_id, area).async_run()
        async with runtime.storing():
            inbox.rows.note_edit(fix_id, edit)
    _LOGGER.info("Fix applied to %s", entity_id or area)
    return edit


async def async_dismiss(runtime: Runtime, inbox: FixInbox, fix_id: str) -> None:
    """Take a row out of the inbox, however often it fails again."""
    async with _lock(runtime), runtime.storing():
        inbox.rows.set_status(_row(inbox, fix_id).id, FixStatus.DISMISSED)


async def async_undo(runtime: Runtime, inbox: FixInbox, fix_id: str) -> None:
    """Take back all that was done for a row, and open it again."""
    async with _lock(runtime), runtime.storing():
        decisions = inbox.rows.decisions
        if (decision := decisions.get(fix_id)) is None:
            _row(inbox, fix_id)
            raise invalid("fix_nothing_to_undo")
        is_a_phrase = decision.status is not FixStatus.DISMISSED and not decision.edits
        fix = inbox.rows.get(fix_id) if is_a_phrase else None
        if fix and (phrase := inbox.phrase_for(fix, RuleStatus.APPROVED)):
            inbox.rules.set_status(phrase, RuleStatus.ACTIVE)
        for edit in reversed(decision.edits):
            async_revert(runtime.hass, edit)
        decisions.remove(fix_id)


def _lock(runtime: Runtime) -> asyncio.Lock:
    return runtime.hass.data.setdefault(_LOCK, asyncio.Lock())


def _row(inbox: FixInbox, fix_id: str) -> Fix:
    if (fix := inbox.rows.get(fix_id)) is None:
        raise invalid("unknown_record", kind="fixes", id=fix_id)
    return fix


def _suggested(runtime: Runtime, inbox: FixInbox, fix: Fix) -> tuple[str | None, str | None]:
    if (guess := inbox.suggestions.guess(fix)) is None:
        raise invalid("fix_no_suggestion")
    if guess.entity_id and runtime.house.is_guarded(guess.entity_id):
        key = "fix_guarded" if guess.kind == "expose" else "fix_guarded_guess"
        raise invalid(key, entity_id=_name(runtime, guess.entity_id))
    return guess.entity_id, guess.area


def _name(runtime: Runtime, target: str) -> str:
    """Return what a person calls an entity or an area."""
    house = runtime.house
    return house.area_name(target) or house.entity_name(target) or target


class _Repair:
    """One attempt. It leaves the registries as they were unless the sentence works."""

    def __init__(self, runtime: Runtime, fix: Fix, entity_id: str | None, area: str | None) -> None:
        self._runtime = runtime
        self._hass = runtime.hass
        self._house = runtime.house
        self._fix = fix
        self._entity_id = entity_id
        self._target = entity_id or area or ""
        self._goal = Goal(runtime, entity_id, area)
        self._edit = Edit(area=area)

    async def async_run(self) -> Edit:
        if entity_id := self._entity_id:
            if self._house.is_guarded(entity_id) and not self._house.is_exposed(entity_id):
                raise invalid("fix_guarded", entity_id=_name(self._runtime, entity_id))
            self._edit = async_make_reachable(self._hass, entity_id)
        try:
            await self._async_make_it_work()
        except BaseException:
            async_revert(self._hass, self._edit)
            raise
        return self._edit

    async def _async_make_it_work(self) -> None:
        examples = self._fix.examples[:WORDINGS]
        was_hidden = self._edit.exposed and self._fix.entity_id == self._entity_id
        if not examples and not was_hidden:
            raise invalid("fix_no_words")
        name = self._fix.name
        if name and (owners := async_owners(self._hass, name)) and self._target not in owners:
            raise invalid("fix_name_taken", name=name, owner=_name(self._runtime, min(owners)))
        for request in examples:
            if await self._async_repair(request):
                return
        # A model understands far more sentences than the built-in agent, once it has the name.
        by_model = next((r for r in examples if r.by_model and r.name), None)
        if was_hidden and (not examples or examples[0].by_model):
            return
        if by_model and (names := self._goal.aliases(by_model, Recognition())):
            self._edit = async_add_alias(self._hass, self._edit, names[0])
            # The built-in agent may be asked first, so it must not now do something else.
            found = await async_recognize(self._hass, by_model)
            if not self._goal.is_reached(found) or self._goal.is_met(by_model, found):
                return
        raise self._why_not()

    async def _async_repair(self, request: FailedRequest) -> bool:
        found = await async_recognize(self._hass, request)
        if self._goal.is_met(request, found):
            return self._edit.exposed or self._fix.problem is not Problem.NOT_DONE
        for alias in self._goal.aliases(request, found):
            before, self._edit = self._edit, async_add_alias(self._hass, self._edit, alias)
            if self._goal.is_met(request, await async_recognize(self._hass, request)):
                return True
            async_remove_alias(self._hass, self._edit)
            self._edit = before
        return False

    def _why_not(self) -> Exception:
        name = _name(self._runtime, self._target)
        if not self._goal.can_have_aliases:
            return invalid("fix_no_unique_id", entity_id=name)
        return invalid("fix_no_alias_helps", text=self._fix.text, target=name)
