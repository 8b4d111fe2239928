"""What a speaker is trying to get done, carried from one correction to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..core.facts import AgentWork, Said, Target
from ..devices import ATTRIBUTES, DeviceState, domain_of
from ..devices.aspects import is_exactly
from ..language import Direction, Reading
from ..language.slots import default_attribute

SWITCHED_BY_VALUE = frozenset({"light", "fan"})
"""A value turns these on, and while they are off they have none."""

_OPENS = {Direction.ON: True, Direction.UP: True, Direction.OFF: False, Direction.DOWN: False}
_ENDS: dict[object, bool] = {100: True, 0: False}
_LOST_WHEN_OFF = ("brightness", "speed", "playing")


@dataclass(frozen=True, slots=True, kw_only=True)
class DeviceCommand:
    """A request and what was done about it."""

    domain: str
    wish: DeviceState
    """What the words asked for, without what a rule added."""
    names_device: bool = False
    names_value: bool = False
    names_media: bool = False
    """It chose what to play, which no setting carries to another player."""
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
        settings: dict[str, DeviceState] = {}
        for step in self.steps():
            for entity_id, back in step.step_back().items():
                was_dark = back.get("power") is False and domain_of(entity_id) in SWITCHED_BY_VALUE
                settings[entity_id] = back if was_dark else {**settings.get(entity_id, {}), **back}
        return settings


@dataclass(slots=True, kw_only=True)
class OwnWork(AgentWork):
    """Travels with the turn, so an errand is forgotten when the dialogue is."""

    errand: DeviceCommand | None = None
    moved: frozenset[str] = frozenset()
    """The entities that the errand went to in this turn, without those that were put back."""


def own_command(said: Said) -> DeviceCommand | None:
    """Return the errand of a turn that the Jarvis agent carried out itself."""
    agent_work = said.turn.agent_work
    if not isinstance(agent_work, OwnWork) or agent_work.errand is None:
        return None
    if not agent_work.moved:
        return agent_work.errand
    done = (target for action in said.turn.actions for target in action.targets)
    return replace(
        agent_work.errand, targets=tuple(t for t in done if t.entity_id in agent_work.moved)
    )


def commands_of(said: Said) -> list[DeviceCommand]:
    """Return what a turn did, one errand a domain."""
    if errand := own_command(said):
        return [errand]
    return [
        DeviceCommand(
            domain=domain_of(action.targets[0].entity_id),
            wish=_as_spoken(action.targets[0].wanted, said.reading),
            names_device=bool(said.reading.entities),
            names_value=said.reading.value is not None,
            names_media=_chose_media(said, action.targets[0]),
            targets=action.targets,
        )
        for action in said.turn.actions
        if action.targets
    ]


def _chose_media(said: Said, target: Target) -> bool:
    if domain_of(target.entity_id) != "media_player":
        return False
    searched = any(call.name == "HassMediaSearchAndPlay" for call in said.turn.tool_calls)
    return searched or (target.wanted.get("playing") is True and not said.reading.plain)


def wish_of(reading: Reading, domain: str) -> DeviceState | None:
    """Return what a command asks of a domain, if it is more than a step."""
    if reading.relative:
        return None
    if reading.value is not None:
        return with_value({}, domain, reading.attribute, reading.value)
    if domain == "cover":
        opens = _OPENS.get(reading.direction) if reading.direction else None
        return None if opens is None else switched("cover", on=opens)
    if reading.attribute:
        return None
    if reading.direction is Direction.STOP and domain == "media_player":
        return {"playing": False}
    if reading.direction in (Direction.ON, Direction.OFF):
        return switched(domain, on=reading.direction is Direction.ON)
    return None


def with_value(
    wish: DeviceState, domain: str, attribute: str | None, value: float
) -> DeviceState | None:
    """Return a wish with another value, or None if the domain has no such value."""
    known = ATTRIBUTES.get(attribute or "")
    if attribute is None or known is None or domain not in known.domains:
        return None
    if not known.lowest <= value <= known.highest:
        return None
    if domain in SWITCHED_BY_VALUE and not value:
        return {"power": False}
    needs_power = domain in SWITCHED_BY_VALUE or "power" in wish
    return {**wish, attribute: value} | ({"power": True} if needs_power else {})


def with_spoken_value(reading: Reading, wish: DeviceState, domain: str) -> DeviceState | None:
    """Return a wish with a sentence's value. A bare number sets the domain's usual one."""
    unit = reading.alternative.unit if reading.alternative else None
    attribute = reading.attribute or default_attribute([domain], unit, reading.value)
    return None if reading.value is None else with_value(wish, domain, attribute, reading.value)


def switched(domain: str, *, on: bool) -> DeviceState:
    """Return "on" or "off" in a domain's own terms."""
    return {"position": 100 if on else 0} if domain == "cover" else {"power": on}


def is_on(wish: DeviceState) -> bool | None:
    """Tell whether a wish amounts to on or open, to off or closed, or to neither."""
    if "position" in wish:
        return _ENDS.get(wish["position"])
    state = wish.get("power", wish.get("playing"))
    return state if isinstance(state, bool) else None


def translated(wish: DeviceState, domain: str, other: str) -> DeviceState | None:
    """Return a wish for a device of another kind. Only on and off mean the same everywhere."""
    if domain == other:
        return wish
    return None if (on := is_on(wish)) is None else switched(other, on=on)


def _as_spoken(wanted: DeviceState, reading: Reading) -> DeviceState:
    """Drop the values that a model added from our prompt: they belong to the first room."""
    if not reading.plain or reading.relative or reading.value is not None:
        return wanted
    if "position" in wanted:
        return wish_of(reading, "cover") or wanted
    return {aspect: value for aspect, value in wanted.items() if aspect not in ATTRIBUTES} or wanted


def _restoration(target: Target) -> DeviceState:
    """Return what puts an entity back; nothing if it was so already, or nobody knows."""
    before, wanted, domain = target.before or {}, target.wanted, domain_of(target.entity_id)
    changed = {a for a, value in wanted.items() if not is_exactly(a, before.get(a), value)}
    if not (before and changed):
        return {}
    if before.get("power") is False and (domain in SWITCHED_BY_VALUE or "playing" in changed):
        return {"power": False}
    if changed & {"cleaning", "home"}:
        return {"cleaning": True} if before.get("cleaning") else {"home": True}
    if wanted.get("power") is False:
        changed.update(aspect for aspect in _LOST_WHEN_OFF if before.get(aspect))
    if before.get("mode") == "off" and "mode" in changed:
        changed = changed - {"mode"} | {"power"}
    if changed & {"hue", "color_temperature"}:
        has_white = isinstance(before.get("color_temperature"), int | float)
        changed -= {"hue", "color_temperature"}
        changed.add("color_temperature" if has_white else "hue")
    return {aspect: before[aspect] for aspect in sorted(changed) if aspect in before}
