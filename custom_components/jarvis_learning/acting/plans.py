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

    command: DeviceCommand
    new_states: StatesByEntity = field(default_factory=dict)
    restored: StatesByEntity = field(default_factory=dict)
    area: str | None = None
    """The area, if the states are for its devices as a whole."""
    rule_ids: tuple[str, ...] = ()


def checked(
    request: Request, new_states: StatesByEntity, *, needs: Iterable[str] = ()
) -> StatesByEntity:
    """Return the states as the devices can take them. Each must be able to do what it `needs`."""
    needed, possible = set(needs), {}
    states = _permitted(request, new_states)
    available = [
        (state, new_state) for state, new_state in states if state.state != STATE_UNAVAILABLE
    ]
    if states and not available:
        raise Refusal("unavailable", new_states)
    for state, new_state in available:
        if (part := feasible(state, new_state)) and needed.intersection(new_state).issubset(part):
            possible[state.entity_id] = part
    if new_states and not possible:
        entity_id, new_state = next(iter(new_states.items()))
        known = all(has_intent(domain_of(entity_id), *item) for item in new_state.items())
        raise Refusal("incapable" if new_state and known else "unsupported", new_states)
    return possible


def restorable(request: Request, new_states: StatesByEntity) -> StatesByEntity:
    """Return what can be put back. A device that has dropped off the network stops nothing."""
    house = request.env.house
    reachable = {
        entity_id: new_state
        for entity_id, new_state in new_states.items()
        if house.entity_state(entity_id) not in (None, STATE_UNAVAILABLE)
    }
    return checked(request, reachable)


def members_of(request: Request, entity_ids: Iterable[str]) -> frozenset[str]:
    """Return the entities with groups as their members, which is how actions are recorded."""
    members = request.runtime.house.commands.members(None, list(entity_ids))
    return frozenset(member.entity_id for member in members)


def _permitted(request: Request, new_states: StatesByEntity) -> list[tuple[State, DeviceState]]:
    house = request.env.house
    if guarded := list(filter(house.is_guarded, new_states)):
        raise Refusal("guarded", guarded)
    if not all(map(house.is_exposed, new_states)):
        new_states = _through_groups(request, new_states)
        # The name of a device that is not exposed is not ours to say.
        if not all(map(house.is_exposed, new_states)):
            raise Refusal("not_exposed")
    states = ((request.hass.states.get(e), new_state) for e, new_state in new_states.items())
    return [(state, new_state) for state, new_state in states if state]


def _through_groups(request: Request, new_states: StatesByEntity) -> StatesByEntity:
    """Address an exposed group in place of its hidden members, where all are to do the same."""
    house, result = request.env.house, dict(new_states)
    hidden = {entity_id for entity_id in new_states if not house.is_exposed(entity_id)}
    for domain in sorted(set(map(domain_of, hidden))):
        for group in house.exposed_entities(domain):
            members = members_of(request, [group])
            wanted = [result.get(member) for member in members]
            if members & hidden and wanted[0] and wanted.count(wanted[0]) == len(wanted):
                result = {e: s for e, s in result.items() if e not in members} | {group: wanted[0]}
    return result
