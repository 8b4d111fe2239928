"""Remembers recent service calls, to tell who is behind a state change.

A context alone misleads both ways: a hand at the wall within five seconds of a command inherits
the command's, and a slow device's confirmation gets a new one. So values are compared as well.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, Event, HomeAssistant, State, callback
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..learning.facts import Origin, OriginKind, Setting, Target
from ..learning.outcomes.aspects import approaches, fulfils
from .people import People
from .settings import setting_of
from .wishes import target_of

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
    """The last command to each entity, and the automations behind recent contexts."""

    def __init__(self, hass: HomeAssistant, people: People) -> None:
        """Start with nothing remembered."""
        self._hass = hass
        self._people = people
        self._commands: LimitedSizeDict[str, Command] = LimitedSizeDict(size_limit=_REMEMBERED)
        self._automations: LimitedSizeDict[str, str] = LimitedSizeDict(size_limit=_REMEMBERED)
        self._automated: dict[str, tuple[float, Origin]] = {}

    def clear(self) -> None:
        """Forget who did what."""
        self._commands.clear()

    @callback
    def note_automation(self, event: Event[Any]) -> None:
        """Remember which automation a context belongs to."""
        self._automations[event.context.id] = event.data[ATTR_ENTITY_ID]

    def is_automation(self, context: Context) -> bool:
        """Tell the context of an automation's run."""
        return context.id in self._automations

    def caller(self, context: Context) -> Origin:
        """Return who made a service call that is not the assistant's."""
        if context.user_id is None or context.id in self._automations:
            return Origin(OriginKind.AUTOMATION, automation=self._automations.get(context.id))
        return Origin(OriginKind.USER, self._people.by_user(context.user_id) or context.user_id)

    def addressed(self, domain: str, data: Mapping[str, Any]) -> list[State]:
        """Return the entities of a domain that a call goes to, with groups as their members."""
        named = data.get(ATTR_ENTITY_ID) or []
        if named == "all":
            return self._leaves(domain, self._hass.states.async_entity_ids(domain))
        if isinstance(named, str):
            named = named.replace(",", " ").lower().split()
        entity_ids = (
            [e for e in named if isinstance(e, str)]
            if isinstance(named, list | tuple | set)
            else []
        )
        if indirect := {key: data[key] for key in _INDIRECT_TARGETS if data.get(key)}:
            found = async_extract_referenced_entity_ids(self._hass, TargetSelection(indirect))
            entity_ids.extend(sorted(found.indirectly_referenced))
        return self._leaves(domain, entity_ids)

    def note_call(self, event: Event[Any], state: State, origin: Origin) -> Command:
        """Remember a call to an entity."""
        call = (event.data["service"], event.data["service_data"])
        time = event.time_fired_timestamp
        command = self._commands.pop(state.entity_id, None)
        if (
            command
            and command.context_id == event.context.id
            and command.origin == origin
            and time - command.time < _SLOWEST_GROUP
        ):
            command.calls = [*command.calls[-7:], call]
            command.confirmed = False
        else:
            command = Command(event.context.id, time, origin, state, [call])
        self._commands[state.entity_id] = command
        return command

    def note_automated(self, domain: str, time: float, origin: Origin) -> None:
        """Remember an automation's call to a scene or a hub's group, whose members we cannot see."""
        self._automated[domain] = (time, origin)

    def last(self, entity_id: str) -> Command | None:
        """Return the last command to an entity."""
        return self._commands.get(entity_id)

    def attribute(self, old: State | None, new: State, setting: Setting | None) -> Origin:
        """Return who is behind a change of a watched entity."""
        command = self._commands.get(new.entity_id)
        if command is None:
            return self._by_context(new)
        inherited = new.context.id == command.context_id
        if command.confirmed:
            if inherited and command.origin.kind is OriginKind.ASSISTANT:
                return DEVICE
            return command.origin if inherited else self._by_context(new)
        wanted = command.target.wanted
        command.confirmed = setting is not None and fulfils(setting, wanted)
        if inherited:
            return command.origin
        origin = self._by_context(new)
        in_time = new.last_updated_timestamp - command.time < _SLOWEST_DEVICE
        if origin is DEVICE and in_time and setting is not None:
            towards = approaches(setting_of(old) or {}, setting, wanted) or setting.get("moving")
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
                and fulfils(setting_of(state) or {}, command.target.wanted)
            )
        ):
            return command.origin
        return self._by_context(state)

    def _by_context(self, state: State) -> Origin:
        context = state.context
        if context.user_id or context.parent_id or context.id in self._automations:
            return self.caller(context)
        for domain in (state.domain, "scene"):
            time, origin = self._automated.get(domain, (0, DEVICE))
            if 0 <= state.last_updated_timestamp - time < _SLOWEST_GROUP:
                return origin
        return DEVICE

    def _leaves(self, domain: str, entity_ids: list[str]) -> list[State]:
        seen: set[str] = set()
        leaves = []
        for entity_id in entity_ids:  # The list grows by the members of each group.
            state = None if entity_id in seen else self._hass.states.get(entity_id)
            seen.add(entity_id)
            if state is None or state.domain != domain:
                continue
            members = state.attributes.get(ATTR_ENTITY_ID)
            if isinstance(members, list | tuple) and members and domain != "scene":
                entity_ids.extend(members)
            else:
                leaves.append(state)
        return leaves
