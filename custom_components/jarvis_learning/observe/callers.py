"""Tells whether a person or a machine is behind a context."""

from dataclasses import dataclass
from typing import Any

from homeassistant.auth.models import User
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.util.async_ import create_eager_task
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..core.facts import Origin, OriginKind
from ..core.record import Timestamp
from .buttons import is_button_run
from .people import People

SOMEBODY = Origin(OriginKind.USER)
"""A person at a button or in another assistant, which does not tell who."""
MACHINE = Origin(OriginKind.AUTOMATION)

_REMEMBERED = 256
# Long enough to hold a dimmer. What a run does later is its own timer's doing.
_LONGEST_PRESS = 15
# Alexa and Google act as this system user, which 2026.12 renames.
_CLOUD_USERS = frozenset({"Home Assistant Cloud", "Home Assistant Link"})


@dataclass(frozen=True, slots=True)
class _Run:
    automation: str
    time: Timestamp
    by_button: bool


class Callers:
    """Remembers what recent contexts belong to, since a context itself does not say."""

    def __init__(self, hass: HomeAssistant, people: People) -> None:
        """Start with nothing remembered."""
        self._hass = hass
        self._people = people
        self._runs: LimitedSizeDict[str, _Run] = LimitedSizeDict(size_limit=_REMEMBERED)
        self._known: LimitedSizeDict[str, Origin] = LimitedSizeDict(size_limit=_REMEMBERED)

    @callback
    def note_automation(self, event: Event[Any]) -> None:
        """Remember an automation's run. The scripts and scenes that it calls share its context."""
        automation = event.data[ATTR_ENTITY_ID]
        by_button = is_button_run(self._hass, automation, event.data.get("source"))
        self._runs[event.context.id] = _Run(automation, event.time_fired_timestamp, by_button)

    @callback
    def note_homekit(self, event: Event[Any]) -> None:
        """Remember the context of a call that the HomeKit bridge is about to make."""
        self._known[event.context.id] = SOMEBODY

    def note_machine(self, context: Context) -> None:
        """Remember a context that acts by itself, whichever user it names."""
        run = self._runs.get(context.id)
        automation = run.automation if run else None
        self._known[context.id] = Origin(OriginKind.AUTOMATION, automation=automation)

    def is_automation(self, context: Context, *, since: Timestamp = 0) -> bool:
        """Tell the context of an automation's run, if that began no earlier than `since`."""
        run = self._runs.get(context.id)
        return run is not None and run.time >= since

    def is_blank(self, context: Context) -> bool:
        """Tell a context that says nothing, as a device's report or a careless call has."""
        named = context.user_id or context.parent_id
        return not (named or context.id in self._runs or context.id in self._known)

    def is_machine_user(self, user_id: str | None) -> bool:
        """Tell a system user, such as the Supervisor's, that does not act for people."""
        user = self._system_user(user_id)
        return user is not None and user.name not in _CLOUD_USERS

    def origin_of(self, context: Context, time: Timestamp) -> Origin:
        """Return who made a service call that is not the assistant's."""
        if known := self._known.get(context.id):
            return known
        if run := self._runs.get(context.id):
            if run.by_button and time - run.time <= _LONGEST_PRESS:
                return SOMEBODY
            return Origin(OriginKind.AUTOMATION, automation=run.automation)
        if context.user_id is None:
            return MACHINE
        if user := self._system_user(context.user_id):
            return SOMEBODY if user.name in _CLOUD_USERS else MACHINE
        return Origin(OriginKind.USER, self._people.by_user(context.user_id) or context.user_id)

    def _system_user(self, user_id: str | None) -> User | None:
        if user_id is None:
            return None
        # The look-up is a coroutine that only reads a dictionary, so it is done at once.
        lookup = create_eager_task(self._hass.auth.async_get_user(user_id), loop=self._hass.loop)
        user = lookup.result() if lookup.done() else None
        return user if user is not None and user.system_generated else None
