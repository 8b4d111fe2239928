"""What a speaker is trying to get done, carried from one correction to the next."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, replace

from homeassistant.components.conversation import ConversationResult

from ..core.facts import AgentWork, Said, Target
from ..devices import ASPECTS, ATTRIBUTES, DeviceState, domain_of, entry_of
from ..devices.aspects import is_exactly
from ..language import Direction, Reading
from ..language.slots import default_attribute

_OPENS = {Direction.ON: True, Direction.UP: True, Direction.OFF: False, Direction.DOWN: False}
_ENDS: dict[object, bool] = {100: True, 0: False}


@dataclass(frozen=True, slots=True, kw_only=True)
class DeviceCommand:
    """A request and what was done about it."""

    domain: str
    asked: DeviceState
    """What the words asked for, without what a rule added."""
    names_device: bool = False
    names_value: bool = False
    names_media: bool = False
    """It chose what to play, which no state carries to another player."""
    targets: tuple[Target, ...] = ()
    earlier: DeviceCommand | None = None
    """The step that this one refined, and that still stands on the devices."""

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """The entities that the latest step went to."""
        return tuple(target.entity_id for target in self.targets)

    def steps(self) -> Iterator[DeviceCommand]:
        """Yield this step and those before it, the latest first."""
        step: DeviceCommand | None = self
        while step:
            yield step
            step = step.earlier

    def only(self, entity_ids: frozenset[str]) -> DeviceCommand | None:
        """Return the steps that went to these entities."""
        earlier = self.earlier.only(entity_ids) if self.earlier else None
        targets = tuple(target for target in self.targets if target.entity_id in entity_ids)
        return replace(self, targets=targets, earlier=earlier) if targets else earlier

    def step_back(self) -> dict[str, DeviceState]:
        """Return what takes each entity back to before the latest step."""
        return {t.entity_id: back for t in self.targets if (back := _restoration(t))}

    def way_back(self) -> dict[str, DeviceState]:
        """Return what takes each entity back to before the first step."""
        new_states: dict[str, DeviceState] = {}
        for step in self.steps():
            for entity_id, back in step.step_back().items():
                entry = entry_of(domain_of(entity_id))
                was_dark = back.get("power") is False and entry.switched_by_value
                new_states[entity_id] = (
                    back if was_dark else {**new_states.get(entity_id, {}), **back}
                )
        return new_states


@dataclass(frozen=True, slots=True)
class Completion:
    """A request that rules took over from an agent's call, for the agent's further calls."""

    asked: DeviceState
    entity_ids: frozenset[str]
    result: asyncio.Future[ConversationResult]


@dataclass(slots=True, kw_only=True)
class OwnWork(AgentWork):
    """Travels with the turn, so a command is forgotten when the dialogue is."""

    command: DeviceCommand | None = None
    moved: frozenset[str] = frozenset()
    """The entities that the command went to in this turn, without those that were put back."""
    completion: Completion | None = None


def own_command(said: Said) -> DeviceCommand | None:
    """Return the command of a turn that we carried out ourselves."""
    agent_work = said.turn.agent_work
    if not isinstance(agent_work, OwnWork) or agent_work.command is None:
        return None
    if not agent_work.moved:
        return agent_work.command
    done = (target for action in said.turn.actions for target in action.targets)
    return replace(
        agent_work.command, targets=tuple(t for t in done if t.entity_id in agent_work.moved)
    )


def commands_of(said: Said) -> list[DeviceCommand]:
    """Return what a turn did, one command a domain."""
    if command := own_command(said):
        return [command]
    return [
        DeviceCommand(
            domain=domain_of(action.targets[0].entity_id),
            asked=_as_spoken(action.targets[0], said.reading),
            names_device=bool(said.reading.entities),
            names_value=said.reading.value is not None,
            names_media=_chose_media(said, action.targets[0]),
            targets=action.targets,
        )
        for action in said.turn.actions
        if action.targets
    ]


def _chose_media(said: Said, target: Target) -> bool:
    if not entry_of(domain_of(target.entity_id)).plays:
        return False
    searched = any(call.name == "HassMediaSearchAndPlay" for call in said.turn.tool_calls)
    return searched or (target.wanted.get("playing") is True and not said.reading.plain)


def asked_of(reading: Reading, domain: str) -> DeviceState | None:
    """Return what a command asks of a domain, if it is more than a step."""
    if reading.relative:
        return None
    if reading.value is not None:
        return with_value({}, domain, reading.attribute, reading.value)
    entry = entry_of(domain)
    if entry.opens:
        opens = _OPENS.get(reading.direction) if reading.direction else None
        return None if opens is None else entry.switched(on=opens)
    if reading.attribute:
        return None
    if reading.direction is Direction.STOP and entry.plays:
        return {"playing": False}
    if reading.direction in (Direction.ON, Direction.OFF):
        return entry.switched(on=reading.direction is Direction.ON)
    return None


def with_value(
    asked: DeviceState, domain: str, attribute: str | None, value: float
) -> DeviceState | None:
    """Return an asked state with another value, or None if the domain has no such value."""
    known = ATTRIBUTES.get(attribute or "")
    if attribute is None or known is None or domain not in known.domains:
        return None
    if not known.lowest <= value <= known.highest:
        return None
    switches = entry_of(domain).switched_by_value
    if switches and not value:
        return {"power": False}
    needs_power = switches or "power" in asked
    return {**asked, attribute: value} | ({"power": True} if needs_power else {})


def with_spoken_value(reading: Reading, asked: DeviceState, domain: str) -> DeviceState | None:
    """Return an asked state with a sentence's value. A bare number sets the domain's usual one."""
    unit = reading.alternative.unit if reading.alternative else None
    attribute = reading.attribute or default_attribute([domain], unit, reading.value)
    return None if reading.value is None else with_value(asked, domain, attribute, reading.value)


def is_on(asked: DeviceState) -> bool | None:
    """Tell whether an asked state amounts to on or open, to off or closed, or to neither."""
    if "position" in asked:
        return _ENDS.get(asked["position"])
    state = asked.get("power", asked.get("playing"))
    return state if isinstance(state, bool) else None


def translated(asked: DeviceState, domain: str, other: str) -> DeviceState | None:
    """Return the state for a device of another kind. Only on and off mean the same everywhere."""
    if domain == other:
        return asked
    return None if (on := is_on(asked)) is None else entry_of(other).switched(on=on)


def _as_spoken(target: Target, reading: Reading) -> DeviceState:
    """Drop the values that a model added from our prompt: they belong to the first room."""
    wanted = target.wanted
    if not reading.plain or reading.relative or reading.value is not None:
        return wanted
    if "position" in wanted:
        return asked_of(reading, domain_of(target.entity_id)) or wanted
    return {aspect: value for aspect, value in wanted.items() if aspect not in ATTRIBUTES} or wanted


def _restoration(target: Target) -> DeviceState:
    """Return what puts an entity back; nothing if it was so already, or nobody knows."""
    before, wanted, domain = target.before or {}, target.wanted, domain_of(target.entity_id)
    changed = {a for a, value in wanted.items() if not is_exactly(a, before.get(a), value)}
    if not (before and changed):
        return {}
    if before.get("power") is False and (
        entry_of(domain).switched_by_value or "playing" in changed
    ):
        return {"power": False}
    if changed & {"cleaning", "home"}:
        return {"cleaning": True} if before.get("cleaning") else {"home": True}
    if wanted.get("power") is False:
        changed.update(a for a, value in before.items() if value and ASPECTS[a].lost_when_off)
    if before.get("mode") == "off" and "mode" in changed:
        changed = changed - {"mode"} | {"power"}
    if changed & {"hue", "color_temperature"}:
        has_white = isinstance(before.get("color_temperature"), int | float)
        changed -= {"hue", "color_temperature"}
        changed.add("color_temperature" if has_white else "hue")
    return {aspect: before[aspect] for aspect in sorted(changed) if aspect in before}
