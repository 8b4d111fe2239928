"""What the agent means to do to which devices, checked in full before any of it is done."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import State

from ..devices import DeviceState, domain_of
from .device_commands import DeviceCommand
from .intents import feasible, has_intent
from .request import Request

type StatesByEntity = Mapping[str, DeviceState]
"""By entity id."""


class Refusal(Exception):
    """Nothing is changed. The reason is the name of the phrase that says why."""

    def __init__(
        self, reason: str, entity_ids: Iterable[str] = (), *, domain: str = "", area: str = ""
    ) -> None:
        """Keep what the phrase names."""
        super().__init__(reason)
        self.reason = reason
        self.entity_ids = tuple(entity_ids)
        self.domain = domain
        self.area = area


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """States to bring about, and states to put back."""

    errand: DeviceCommand
    settings: StatesByEntity = field(default_factory=dict)
    restored: StatesByEntity = field(default_factory=dict)
    area: str | None = None
    """The area, if the settings are for its devices as a whole."""
    rule_ids: tuple[str, ...] = ()


def checked(
    request: Request, settings: StatesByEntity, *, needs: Iterable[str] = ()
) -> StatesByEntity:
    """Return the settings as the devices can take them. Each must be able to do what it `needs`."""
    needed, possible = set(needs), {}
    states = _permitted(request, settings)
    available = [(state, setting) for state, setting in states if state.state != STATE_UNAVAILABLE]
    if states and not available:
        raise Refusal("unavailable", settings)
    for state, setting in available:
        if (part := feasible(state, setting)) and needed.intersection(setting).issubset(part):
            possible[state.entity_id] = part
    if settings and not possible:
        entity_id, setting = next(iter(settings.items()))
        known = all(has_intent(domain_of(entity_id), *item) for item in setting.items())
        raise Refusal("incapable" if setting and known else "unsupported", settings)
    return possible


def restorable(request: Request, settings: StatesByEntity) -> StatesByEntity:
    """Return what can be put back. A device that has dropped off the network stops nothing."""
    house = request.env.house
    reachable = {
        entity_id: setting
        for entity_id, setting in settings.items()
        if house.entity_state(entity_id) not in (None, STATE_UNAVAILABLE)
    }
    return checked(request, reachable)


def members_of(request: Request, entity_ids: Iterable[str]) -> frozenset[str]:
    """Return the entities with groups as their members, which is how actions are recorded."""
    members = request.coordinator.house.commands.members(None, list(entity_ids))
    return frozenset(member.entity_id for member in members)


def _permitted(request: Request, settings: StatesByEntity) -> list[tuple[State, DeviceState]]:
    house = request.env.house
    if guarded := list(filter(house.is_guarded, settings)):
        raise Refusal("guarded", guarded)
    if not all(map(house.is_exposed, settings)):
        settings = _through_groups(request, settings)
        # The name of a device that is not exposed is not ours to say.
        if not all(map(house.is_exposed, settings)):
            raise Refusal("not_exposed")
    states = ((request.hass.states.get(e), setting) for e, setting in settings.items())
    return [(state, setting) for state, setting in states if state]


def _through_groups(request: Request, settings: StatesByEntity) -> StatesByEntity:
    """Address an exposed group in place of its hidden members, where all are to do the same."""
    house, result = request.env.house, dict(settings)
    hidden = {entity_id for entity_id in settings if not house.is_exposed(entity_id)}
    for domain in sorted(set(map(domain_of, hidden))):
        for group in house.exposed_entities(domain):
            members = members_of(request, [group])
            wanted = [result.get(member) for member in members]
            if members & hidden and wanted[0] and wanted.count(wanted[0]) == len(wanted):
                result = {e: s for e, s in result.items() if e not in members} | {group: wanted[0]}
    return result
