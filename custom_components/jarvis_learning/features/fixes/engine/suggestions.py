"""Finds what the failed words of a row most likely meant."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from ....core.environment import Environment
from ....language import NameMatch, Vocabulary, fold
from .alias_check import can_be_met
from .records import Fix, Problem

WORDINGS = 3
"""How many of a row's wordings a fix is tried on."""
_CLEAR_SCORE = 0.8
_CLEAR_LEAD = 0.04
_MOST_CACHED = 2000

type _Trial = tuple[str | None, ...]
type _Reason = Literal["not_exposed", "rephrase", "similar_name", "retry"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Suggestion:
    """An entity, an area or a phrase to apply a fix with."""

    kind: Literal["alias", "expose", "phrase"]
    entity_id: str | None
    area: str | None
    name: str
    reason: _Reason
    clear: bool
    """It is sure enough for one confirmation."""


class Suggestions:
    """Suggestions follow the house, so they are worked out when they are asked for."""

    def __init__(self, env: Environment) -> None:
        """Start with no name looked up."""
        self._env = env
        self._vocabulary = env.house.vocabulary
        self._matches: dict[str, list[NameMatch]] = {}
        self._works: dict[_Trial, bool] = {}
        env.forgotten.connect(self._clear)
        env.reconfigured.connect(self._clear)

    def of(self, fix: Fix) -> Suggestion | None:
        """Return the guess, unless it is guarded or is known not to work."""
        if (guess := self.guess(fix)) is None:
            return None
        if guess.entity_id and self._env.house.is_guarded(guess.entity_id):
            return None
        if guess.reason == "not_exposed":
            return guess
        if not self._works.get(_trial(fix, guess), True):
            return None
        possible = (can_be_met(r, guess.entity_id, self._env) for r in fix.examples[:WORDINGS])
        return guess if any(possible) else None

    def untried(self, fix: Fix) -> Suggestion | None:
        """Return a row's alias if the built-in agent has not been asked about it yet."""
        found = self.of(fix)
        is_new = found and found.kind == "alias" and _trial(fix, found) not in self._works
        return found if is_new else None

    def note_trial(self, fix: Fix, suggestion: Suggestion, *, works: bool) -> None:
        """Keep what the built-in agent made of a suggestion, until the house's names change."""
        self._works[_trial(fix, suggestion)] = works

    def guess(self, fix: Fix) -> Suggestion | None:
        """Return a hidden entity, what a rephrase showed, or the nearest name."""
        self._current()
        if fix.problem is Problem.NO_EFFECT:
            return None
        if fix.entity_id and not self._env.house.is_exposed(fix.entity_id):
            return self._entity(fix.entity_id, "not_exposed", clear=True)
        if fix.problem is Problem.NOT_DONE:
            return None
        shown, similar = self._from_rephrases(fix), self._from_name(fix)
        # After a mere slip of the tongue, one command for another device is a new request.
        once = sum(request.rephrase_id is not None for request in fix.requests) < 2
        return similar if similar and similar.clear and once else shown or similar

    def names_to_look_up(self, fixes: Iterable[Fix]) -> set[str]:
        """Return the names that `of` would search for, which takes milliseconds each."""
        return {name for fix in fixes if (name := fix.name)} - self._current().keys()

    def remember(self, vocabulary: Vocabulary, matches: Mapping[str, list[NameMatch]]) -> None:
        """Keep what was looked up in another thread, unless the names changed meanwhile."""
        if vocabulary is self._env.house.vocabulary:
            self._current().update(matches)

    def _from_rephrases(self, fix: Fix) -> Suggestion | None:
        if fix.entity_id and not fix.name:
            return None  # The device was named rightly; the rest of the sentence is the trouble.
        told = (r for r in fix.requests if r.rephrase_id or r.meant_entity or r.meant_area)
        shown = [(request.meant_entity, request.meant_area) for request in told]
        for (entity_id, area), votes in Counter(reversed(shown)).most_common():
            clear = fix.name is not None and 2 * votes > len(shown)
            if entity_id and (found := self._entity(entity_id, "rephrase", clear=clear)):
                return found
            if area and (found := self._area(area, "rephrase", clear=clear)):
                return found
        return None

    def _from_name(self, fix: Fix) -> Suggestion | None:
        if (name := fix.name) is None:
            return None
        matches = [match for match in self._nearest(name) if self._may_suggest(match.id)]
        if not matches or (fold(matches[0].name) == fold(name) and matches[0].exposed):
            return None  # The name is known, so the request failed for another reason.
        best, *others = matches
        lead = best.score - (others[0].score if others else 0)
        clear = best.score >= _CLEAR_SCORE and lead >= _CLEAR_LEAD
        suggest = self._area if best.kind == "area" else self._entity
        return suggest(best.id, "similar_name", clear=clear, name=best.name)

    def _nearest(self, name: str) -> list[NameMatch]:
        if name not in (matches := self._current()):
            matches[name] = self._vocabulary.nearest(name)
        return matches[name]

    def _current(self) -> dict[str, list[NameMatch]]:
        vocabulary = self._env.house.vocabulary
        cached = max(len(self._matches), len(self._works))
        if vocabulary is not self._vocabulary or cached > _MOST_CACHED:
            self._vocabulary = vocabulary
            self._clear()
        return self._matches

    def _clear(self) -> None:
        self._matches.clear()
        self._works.clear()

    def _may_suggest(self, entity_id: str) -> bool:
        return entity_id not in self._env.avoided and not self._env.excludes_entity(entity_id)

    def _entity(
        self, entity_id: str, reason: _Reason, *, clear: bool, name: str | None = None
    ) -> Suggestion | None:
        house = self._env.house
        if not self._may_suggest(entity_id) or (own := house.entity_name(entity_id)) is None:
            return None
        return Suggestion(
            kind="alias" if house.is_exposed(entity_id) else "expose",
            entity_id=entity_id,
            area=None,
            name=name or own,
            reason=reason,
            clear=clear,
        )

    def _area(
        self, area: str, reason: _Reason, *, clear: bool, name: str | None = None
    ) -> Suggestion | None:
        if (own := self._env.house.area_name(area)) is None:
            return None
        return Suggestion(
            kind="alias", entity_id=None, area=area, name=name or own, reason=reason, clear=clear
        )


def _trial(fix: Fix, suggestion: Suggestion) -> _Trial:
    texts = (request.text for request in fix.examples[:WORDINGS])
    return suggestion.entity_id, suggestion.area, *texts
