"""The simulator's home without Home Assistant, which would take minutes for four weeks.

Its assistant stands in for a model: it knows the household's sentences, takes the speaker's room
where none is named, and mostly follows the rules that the real learner has made.
"""

from dataclasses import dataclass, replace

from custom_components.jarvis_learning.core.facts import Change, Origin, OriginKind, Speaker
from custom_components.jarvis_learning.devices import DeviceState, action_type_for
from custom_components.jarvis_learning.learning.rules import Rule, Situation

from ..sim_house.plan import domain_of
from ..simulator import sentences
from ..simulator.habits import DEFAULT, PLAYER, REST, entities, room_of
from ..simulator.home import ADD_ON, DEVICES, MOTION_BRIGHTNESS, Levels
from ..simulator.results import Reply
from .stage import Stage

_FOLLOWS_A_RULE = 0.9
_ATTRIBUTES = {"light": "brightness", "fan": "speed", "cover": "position", "climate": "temperature"}


@dataclass(frozen=True)
class _Order:
    domain: str
    place: str
    level: float
    names_level: bool


class StagedHome:
    """Tells the learner every turn and every change of a device."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._levels: dict[str, float] = {entity: REST[domain_of(entity)] for entity in DEVICES}
        self._last: dict[str | None, tuple[_Order, Levels]] = {}  # By room, with the levels before.

    async def speak(
        self,
        user: str | None,
        room: str,
        text: str,
        language: str,
        agent: str | None,
        chat: str | None,
    ) -> tuple[Reply, str | None]:
        """Carry a command or a correction out, or just answer."""
        stage = self._stage
        who = Speaker(person=user, device_id=room, spoken_in=room, satellite=user is None)
        meaning, place, number = sentences.meaning_of(language, text)
        order = self._understand(who, meaning, place, number)
        if order is None:
            reply = "You're welcome." if meaning == "thanks" else "I see."
            stage.hear(who, text, reply)
            return Reply(reply, False), None
        before, state = self.levels(), _state(order.domain, order.level)
        self._last[room] = (order, before)
        wanted = state if order.names_level or "power" not in state else {"power": state["power"]}
        targets = entities(order.place, order.domain)
        self._levels |= dict.fromkeys(targets, order.level)
        found = {entity: _state(order.domain, before[entity]) for entity in targets}
        reply = _reply(stage.house.entity_name(targets[0]), wanted)
        stage.hear(who, text, reply, actions=(stage.work(who, found, wanted, state),))
        return Reply(reply, False), None

    def levels(self) -> Levels:
        """Return the level of every device."""
        return dict(self._levels)

    def tidy_up(self, levels: Levels) -> None:
        """Set the devices up for a scene, unseen, and end every conversation."""
        self._levels |= levels
        self._last.clear()

    async def set_at_wall(self, levels: Levels) -> None:
        """Work devices by hand."""
        self._change(levels, Origin(OriginKind.DEVICE))

    async def set_in_app(self, user: str, levels: Levels) -> None:
        """Work devices from someone's phone, or from an add-on."""
        origin = Origin(OriginKind.AUTOMATION) if user == ADD_ON else Origin(OriginKind.USER, user)
        self._change(levels, origin)

    async def motion(self, room: str, is_detected: bool) -> None:
        """Have an automation switch a room's light."""
        light = entities(room, "light")[0]
        self._change({light: MOTION_BRIGHTNESS * is_detected}, Origin(OriginKind.AUTOMATION))

    async def wait(self, seconds: float) -> None:
        """Let time pass."""
        self._stage.wait(max(seconds, 0))

    def now(self) -> float:
        """Return the time."""
        return self._stage.clock.now()

    def _change(self, levels: Levels, origin: Origin) -> None:
        for entity, level in levels.items():
            if self._levels[entity] != level:
                self._levels[entity] = level
                state = _state(domain_of(entity), level)
                self._stage.learner.outcomes.see(Change(entity, self.now(), state, origin))

    def _understand(
        self, who: Speaker, meaning: str, place: str | None, number: int
    ) -> _Order | None:
        domain, verb, *_ = (*meaning.split(), "")
        last, before = self._last.get(who.spoken_in, (None, {}))
        if domain in REST and verb in {"start", "stop", "set"}:
            return self._command(who, domain, verb, place, number)
        if last is None or not verb:
            return None
        if place:
            self._levels |= before
            return replace(last, place=place)
        return replace(last, level=number, names_level=True)

    def _command(
        self, who: Speaker, domain: str, verb: str, place: str | None, number: int
    ) -> _Order:
        stage = self._stage
        holding = stage.learner.rules.holding(
            who.person, Situation(stage.env.period(), who.spoken_in)
        )
        rules: list[Rule] = [
            rule for rule in holding if rule.action_type == action_type_for(domain)
        ]
        if not stage.chance(_FOLLOWS_A_RULE):
            rules = []
        places = (place, *(rule.to_entity or rule.to_area for rule in rules), who.spoken_in)
        place = next(filter(None, places))
        if verb != "start":
            return _Order(domain, place, number if verb == "set" else REST[domain], verb == "set")
        values = (rule.value for rule in rules if rule.area in {None, room_of(place)})
        value = next(filter(None, values), None)
        return _Order(domain, place, value or DEFAULT[domain], value is not None)


def _state(domain: str, level: float) -> DeviceState:
    if domain in {"cover", "climate"}:
        return {_ATTRIBUTES[domain]: level}
    if domain == PLAYER or not level:
        return {"power": level > 0}
    return {"power": True, _ATTRIBUTES[domain]: level}


def _reply(name: str | None, wanted: DeviceState) -> str:
    name = (name or "").lower()
    if "temperature" in wanted:
        return f"The {name} is set to {wanted['temperature']} degrees."
    if "position" in wanted:
        return f"{'Opened' if wanted['position'] else 'Closed'} the {name}."
    return f"Turned {'on' if wanted['power'] else 'off'} the {name}."
