"""A rule as a person would say it."""

from collections.abc import Sequence

from ...core.environment import Environment
from ...core.preference import WantedArea, WantedCommands, WantedDevice, WantedValue
from ...devices import ATTRIBUTES, domain_in
from ...language.escaping import inert
from .commands import spoken
from .names import area_in, entity_in
from .records import LONGEST_PHRASE, Rule


def summary(env: Environment, rule: Rule, language: str, said: Sequence[str] = ()) -> str:
    """Return one sentence, for the panel and to be spoken. It takes its names from `said`."""

    def say(key: str, **values: object) -> str:
        return env.phrases.say(f"summary.{key}", language, **values)

    def place(key: str, area: str | None) -> str:
        return say(key, name=area_in(env, area, language, said)) if area else ""

    def word(key: str) -> str:
        return env.phrases.say(key, language)

    domain = domain_in(rule.action_type)
    is_worded = env.phrases.has(f"summary.domain_{domain}")
    what = say(f"domain_{domain}") if is_worded else inert(domain.replace("_", " "))
    periods = periods_of(env, rule, language)
    parts = {"what": what, "when": periods and say("when", periods=periods)}
    anywhere = "" if rule.in_areas else say("in_no_area")
    match rule.preference:
        case WantedArea() | WantedDevice():
            name = (
                area_in(env, rule.to_area, language, said)
                if rule.to_area
                else entity_in(env, rule.to_entity or "", language, said)
            )
            where = place("in_area", rule.spoken_in) or anywhere
            text = say("target", where=where, wanted=say("named", name=name), **parts)
        case WantedCommands(phrase, commands):
            text = env.phrases.say(
                "phrase.summary" if phrase else "phrase.summary_without_words",
                language,
                when=parts["when"],
                phrase=inert(phrase or "", LONGEST_PHRASE),
                where=place("asked_in", rule.spoken_in),
                commands=spoken(env, commands, language),
            )
        case WantedValue(attribute, value):
            unit = ATTRIBUTES[attribute].unit or env.house.temperature_unit
            moves = attribute == "position" and rule.direction in ("on", "off")
            text = say(
                "value",
                attribute=word(f"rules.attribute_{attribute}"),
                area=place("in_area", rule.area),
                way=word(f"rules.way_{rule.direction}") if moves else "",
                where=place("asked_in", rule.spoken_in),
                value=env.phrases.amount(value, unit, language),
                **parts,
            )
    return text[0].upper() + text[1:]


def periods_of(env: Environment, rule: Rule, language: str) -> str:
    """Return "in the evening" or "except at night", and nothing for all day."""
    say = env.phrases.say
    named = (rule.period,) if rule.period else rule.except_periods
    periods = say("rules.and", language).join(say(f"rules.period_{p}", language) for p in named)
    if periods and not rule.period:
        periods = say("rules.except", language, periods=periods)
    return periods.strip()
