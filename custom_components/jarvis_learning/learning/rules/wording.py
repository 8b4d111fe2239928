"""Rules and corrections as fixed templates, filled with registry names and numbers only."""

from ...core.environment import Environment
from ...core.preference import WantedArea, WantedCommands, WantedDevice, WantedValue
from ...devices import domain_in, entry_of
from ...devices.attributes import ATTRIBUTES
from ...language.escaping import quoted
from ..corrections import StoredCorrection
from .commands import spoken
from .records import Rule

MAX_LENGTH = 200
_NAME_LENGTHS = (40, 24, 12)
_SLUG_LENGTH = 24


class Wording:
    """Writes one line for a rule or a correction."""

    def __init__(self, env: Environment) -> None:
        """Use the environment's phrases and names."""
        self._env = env

    def line(self, record: Rule | StoredCorrection, language: str) -> str:
        """Return the text. Long names are shortened until it fits."""
        lines = (self._line(record, language, length) for length in _NAME_LENGTHS)
        return next((line for line in lines if len(line) <= MAX_LENGTH), "") or self._line(
            record, language, 4
        )

    def _line(self, record: Rule | StoredCorrection, language: str, length: int) -> str:
        say = self._env.phrases.say
        values = {
            "what": self._what(record.action_type, language),
            "when": self._when(record, language),
            "where": self._area("rules.spoken_in", record.spoken_in, language, length),
        }
        if isinstance(record, Rule) and not record.in_areas:
            values["where"] = say("rules.spoken_in_no_area", language)
        kind = "rule" if isinstance(record, Rule) else "correction"
        match wanted := record.preference:
            case WantedCommands(_, commands):  # Sensors and reports show this, so it has no words.
                return say("phrase.line", language, commands=spoken(self._env, commands, language))
            case WantedArea(area):
                target = self._area("rules.the_area", area, language, length)
            case WantedDevice(entity_id):
                target = self._device(entity_id, language, length)
            case WantedValue():
                values["area"] = self._area("rules.in_area", record.area, language, length)
                values |= self._value(wanted, record.direction, language)
                return say(f"rules.{kind}_value", language, **values)
        return say(f"rules.{kind}_target", language, wanted=target, **values)

    def _value(self, wanted: WantedValue, direction: str | None, language: str) -> dict[str, str]:
        say = self._env.phrases.say
        unit = ATTRIBUTES[wanted.attribute].unit or self._env.house.temperature_unit
        moves = wanted.attribute == "position" and direction in ("on", "off")
        return {
            "way": say(f"rules.way_{direction}", language) if moves else "",
            "attribute": say(f"rules.attribute_{wanted.attribute}", language),
            "value": self._env.phrases.amount(wanted.value, unit, language),
        }

    def _when(self, record: Rule | StoredCorrection, language: str) -> str:
        say = self._env.phrases.say
        if record.period:
            return say(f"rules.period_{record.period}", language)
        left_out = record.except_periods if isinstance(record, Rule) else ()
        periods = say("rules.and", language).join(
            say(f"rules.period_{p}", language) for p in left_out
        )
        return periods and say("rules.except", language, periods=periods)

    def _what(self, action_type: str, language: str) -> str:
        entry = entry_of(domain := domain_in(action_type))
        if entry.named or entry.runs_others:
            return self._env.phrases.say(f"rules.domain_{domain}", language)
        return quoted(action_type, _SLUG_LENGTH)

    def _area(self, key: str, area: str | None, language: str, length: int) -> str:
        if area is None:
            return ""
        name = quoted(self._env.house.area_name(area) or area, length)
        return self._env.phrases.say(key, language, name=name)

    def _device(self, entity_id: str, language: str, length: int) -> str:
        house = self._env.house
        name = quoted(house.entity_name(entity_id) or entity_id, length)
        area = self._area("rules.in_area", house.entity_area(entity_id), language, length)
        return name + area
