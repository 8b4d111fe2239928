"""Tells from a call's slots whether a rule may bear on it, so that other commands never wait."""

from collections.abc import Iterator
from functools import cache

from homeassistant.helpers import intent
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ...core.facts import Speaker
from ...devices import DOMAINS, action_type_for, domain_of
from ...learning.rules import Rule, Situation
from ..parts import ActingParts
from .slots import SWITCHES_ON, area_in, list_in, targets_of, text_in

_PLACING_SLOTS = ("name", "area", "floor", "preferred_area_id")
_REMEMBERED = 256

type _Place = tuple[str, str | None]
"""An action type, and an area."""


class RuleReach:
    """Errs towards yes: the sentence is read afterwards."""

    def __init__(self, parts: ActingParts) -> None:
        """Know no name yet."""
        self._rules = parts.rules
        self._env = parts.runtime.env
        self._house = parts.runtime.house
        self._places: LimitedSizeDict[tuple[object, ...], frozenset[_Place]] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )

    def covers(self, call: intent.Intent, speaker: Speaker) -> bool:
        """Tell whether an approved rule may change what a call does."""
        rules = [*self._rules.of(None), *(self._rules.of(speaker.person) if speaker.person else ())]
        if call.text_input is not None:  # A model picks names and areas by itself.
            rules = list(self._near(call, rules, speaker.spoken_in))
        if not rules:
            return False
        situation = Situation(self._env.period(), speaker.spoken_in)
        return any(rule.completes_in_place(situation) for rule in rules)

    def _near(self, call: intent.Intent, rules: list[Rule], here: str | None) -> Iterator[Rule]:
        """Yield the rules for what the built-in agent's call works, wherever they hold."""
        kinds = _action_types(call.intent_type, *map(str, list_in(call, "domain")))
        if not (rules := [rule for rule in rules if rule.action_type in kinds]):
            return
        is_named = text_in(call, "name") or text_in(call, "floor")
        area = None if is_named else area_in(call) or here
        if not is_named and area == here:
            yield from (r for r in rules if r.attribute is None and r.spoken_in in (None, here))
        if call.intent_type not in SWITCHES_ON:  # Any other call names its value.
            return
        places = self._places_of(call) if is_named else {(kind, area) for kind in kinds}
        for rule in rules:
            if rule.attribute and (
                rule.area is None or (rule.action_type, rule.area) in places or not places
            ):
                yield rule

    def _places_of(self, call: intent.Intent) -> frozenset[_Place]:
        """Match a name only once, because that takes as long as core's own handler."""
        house = self._house
        key = (house.revision, call.assistant, *[text_in(call, slot) for slot in _PLACING_SLOTS])
        if key not in self._places or house.is_stale:
            self._places[key] = frozenset(
                (action_type_for(domain_of(entity_id)), house.entity_area(entity_id))
                for entity_id in targets_of(call)
            )
        return self._places[key]


@cache
def _action_types(intent_type: str, *domains: str) -> frozenset[str]:
    return frozenset(
        action_type_for(domain)
        for domain, entry in DOMAINS.items()
        if intent_type in entry.intent_names and (not domains or domain in domains)
    )
