"""Remembers recent service calls, to tell who is behind a state change.

A context alone misleads both ways: a hand at the wall within five seconds of a command inherits
the command's, and a slow device's confirmation gets a new one. So values are compared as well.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Event, HomeAssistant, State
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..core.facts import Origin, OriginKind, Target
from ..devices import DeviceState
from ..devices.aspects import approaches, fulfils, is_near
from .call_targets import target_of
from .callers import MACHINE, Callers
from .ducking import volume_of
from .groups import members_of, with_contents
from .history import change_behind
from .states import device_state

DEVICE = Origin(OriginKind.DEVICE)

_REMEMBERED = 256
_SLOWEST_DEVICE = 120
_SLOWEST_GROUP = 3
_INDIRECT_TARGETS = ("area_id", "device_id", "floor_id", "label_id")


@dataclass(slots=True)
class Command:
    """The calls that one context made to one entity."""

    context_id: str
    time: float
    origin: Origin
    before: State
    calls: list[tuple[str, Mapping[str, Any]]]
    confirmed: bool = False
    """The entity has reported all that was asked."""
    overtaken: bool = False
    """The call was announced after it took effect, so `before` awaits the queued state change."""
    ducked_from: tuple[float, ...] = ()
    """The volumes that the player dropped from just before the request."""

    def is_unducked(self, old: State | None, new: State, origin: Origin) -> bool:
        """Tell a volume that returns to where it was before the satellite listened."""
        was, volume = volume_of(old), volume_of(new)
        if was == volume or not any(is_near("volume", volume, v) for v in self.ducked_from):
            return False
        if is_near("volume", volume, self.target.wanted.get("volume")):
            return False
        own = origin.kind is OriginKind.ASSISTANT
        return origin is DEVICE or (own and was != volume_of(self.before))

    @property
    def target(self) -> Target:
        """What the calls ask for together. It is worked out only when someone asks."""
        first, *later = (target_of(service, data, self.before) for service, data in self.calls)
        for target in later:
            starts_over = target.wanted.get("power") is False or first.wanted.get("power") is False
            wanted = target.wanted if starts_over else {**first.wanted, **target.wanted}
            first = replace(target, wanted=wanted, rounding={**first.rounding, **target.rounding})
        return first


class CommandLog:
    """The last command to each entity."""

    def __init__(self, hass: HomeAssistant, callers: Callers) -> None:
        """Start with nothing remembered."""
        self._hass = hass
        self._callers = callers
        self._commands: LimitedSizeDict[str, Command] = LimitedSizeDict(size_limit=_REMEMBERED)
        self._automated: dict[str, Command] = {}

    def forget_callers(self) -> None:
        """Forget which person made which call."""
        for command in self._commands.values():
            if command.origin.who is not None:
                command.origin = replace(command.origin, who="someone")

    def named(self, domain: str, service: str, data: Mapping[str, Any]) -> list[str]:
        """Return the entities that a call names, itself or through an area, device or label."""
        named = data.get(ATTR_ENTITY_ID) or ()
        if domain == "script" and not named:
            return [f"script.{service}"]
        if named == "all":
            return self._hass.states.async_entity_ids(domain)
        if isinstance(named, str):
            named = named.replace(",", " ").split()
        listed = named if isinstance(named, list | tuple | set) else ()
        entity_ids = [entity_id.lower() for entity_id in listed if isinstance(entity_id, str)]
        if indirect := {key: data[key] for key in _INDIRECT_TARGETS if data.get(key)}:
            found = async_extract_referenced_entity_ids(self._hass, TargetSelection(indirect))
            entity_ids.extend(sorted(found.indirectly_referenced))
        return entity_ids

    def members(self, domain: str | None, entity_ids: list[str]) -> list[State]:
        """Return the states of entities, of one domain if given, with groups as their members."""
        states = self._hass.states
        named = list(filter(None, map(states.get, dict.fromkeys(entity_ids))))
        if not any(map(members_of, named)):
            return [state for state in named if domain in (None, state.domain)]

        def members(state: State) -> list[str]:
            listed = members_of(state) if domain in (None, state.domain) else ()
            return [member for member in listed if states.get(member)]

        found = filter(None, map(states.get, with_contents(self._hass, entity_ids, members)))
        return [state for state in found if domain in (None, state.domain) and not members(state)]

    def note_call(self, event: Event[Any], state: State, origin: Origin) -> Command:
        """Remember a call to an entity."""
        call = (event.data["service"], event.data["service_data"])
        time, context_id = event.time_fired_timestamp, event.context.id
        command = self._commands.pop(state.entity_id, None)
        same_run = command and (command.context_id, command.origin) == (context_id, origin)
        if command and same_run and time - command.time < _SLOWEST_GROUP:
            command.calls = [*command.calls[-7:], call]
            command.confirmed = False
        else:
            overtaken = state.context.id == context_id and state.last_updated_timestamp >= time
            command = Command(context_id, time, origin, state, [call], overtaken=overtaken)
        self._commands[state.entity_id] = command
        if origin.kind is OriginKind.AUTOMATION:
            self._automated[state.domain] = command
        return command

    def last(self, entity_id: str) -> Command | None:
        """Return the last command to an entity."""
        return self._commands.get(entity_id)

    def attribute(self, old: State | None, new: State | None, shown: DeviceState | None) -> Origin:
        """Return who is behind a change of a watched entity."""
        if new is None:
            return DEVICE
        if (command := self._commands.get(new.entity_id)) is None:
            return self._by_context(new)
        origin = self._since(command, old, new, shown)
        return MACHINE if command.is_unducked(old, new, origin) else origin

    def _since(
        self, command: Command, old: State | None, new: State, shown: DeviceState | None
    ) -> Origin:
        inherited = new.context.id == command.context_id
        if command.overtaken and inherited and old is not None:
            command.before, command.overtaken = old, False
        if command.confirmed:
            if inherited and command.origin.kind is OriginKind.ASSISTANT:
                return DEVICE
            return command.origin if inherited else self._by_context(new)
        wanted = command.target.wanted
        command.confirmed = shown is not None and fulfils(shown, wanted)
        if inherited:
            return command.origin
        origin = self._by_context(new)
        in_time = new.last_updated_timestamp - command.time < _SLOWEST_DEVICE
        if origin is DEVICE and in_time and shown is not None:
            towards = approaches(device_state(old) or {}, shown, wanted) or shown.get("moving")
            # A call without a goal, such as "stop", explains the first report after it.
            if towards or not wanted:
                return command.origin
        return origin

    def author_of(self, state: State) -> Origin:
        """Return who put an entity that we did not watch into its state."""
        command = self._commands.get(state.entity_id)
        if command and (
            state.context.id == command.context_id
            or (
                0 <= state.last_changed_timestamp - command.time < _SLOWEST_DEVICE
                and fulfils(device_state(state) or {}, command.target.wanted)
            )
        ):
            return command.origin
        change = change_behind(state)
        if change and change["old_state"] and change["old_state"].state == STATE_UNAVAILABLE:
            return Origin(OriginKind.UNSEEN)
        return self._by_context(state)

    def _by_context(self, state: State) -> Origin:
        if not self._callers.is_blank(state.context):
            return self._callers.origin_of(state.context, state.last_updated_timestamp)
        # A hub does not tell us the members of its scenes and groups.
        for command in filter(None, map(self._automated.get, (state.domain, "scene"))):
            just_now = 0 <= state.last_updated_timestamp - command.time < _SLOWEST_GROUP
            if just_now and fulfils(device_state(state) or {}, command.target.wanted):
                return command.origin
        return DEVICE
