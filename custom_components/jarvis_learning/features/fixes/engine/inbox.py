"""The rows of the inbox, ranked and described."""

from dataclasses import asdict
from typing import Any

from ....core.environment import Environment
from ....core.items import iso_time
from ....language import fold
from ....language.escaping import inert
from ....learning.outcomes import OutcomeTracker
from ....learning.phrases import PhraseFinder
from ....learning.rules import Rule, RuleBook, RuleStatus
from ....learning.rules.commands import spoken
from .collector import Collector
from .records import Fix, FixStatus, Problem
from .rows import Rows
from .suggestions import Suggestion, Suggestions

_FAILURES_BEFORE_AN_OFFER = 2


class FixInbox:
    """Given a person, a row holds that person's requests only; with None, everyone's."""

    def __init__(
        self, env: Environment, outcomes: OutcomeTracker, rules: RuleBook, phrases: PhraseFinder
    ) -> None:
        """Create the tables."""
        self._env = env
        self.rules = rules
        self._phrases = phrases
        self.rows = Rows(env)
        self.table = self.rows.requests
        self.suggestions = Suggestions(env)
        self._collector = Collector(env, outcomes, self.rows)

    @property
    def open_count(self) -> int:
        """The number of open rows."""
        return len(self.rows.ids(FixStatus.OPEN))

    def open(self, person: str | None = None, *, at_least: int = 1) -> list[Fix]:
        """Return the open rows, the most frequent first."""
        ids = [i for i in self.rows.ids(FixStatus.OPEN) if self.rows.size(i) >= at_least]
        return [fix for fix in self._ranked(ids, person) if fix.count >= at_least]

    def suggestion(self, fix: Fix) -> Suggestion | None:
        """Return what a row's words most likely meant."""
        return self.suggestions.of(fix)

    def phrase_for(self, fix: Fix, status: RuleStatus = RuleStatus.ACTIVE) -> Rule | None:
        """Return the phrase that was learned from a row's requests."""
        ids = {request.id for request in fix.requests}
        rules = (
            rule
            for request in fix.examples
            for rule in self._phrases.with_words(request.text or "", request.language)
            if rule.status is status and not ids.isdisjoint(rule.evidence)
        )
        return next(filter(self.rules.is_usable, rules), None)

    def keeps_failing(self, text: str) -> bool:
        """Tell words that have failed twice, in an open row, with no offer to learn them yet."""
        requests = self.rows.saying(fold(text))
        return (
            len(requests) >= _FAILURES_BEFORE_AN_OFFER
            and all(r.may_offer and r.problem is not Problem.NO_EFFECT for r in requests)
            and self.rows.status(requests[-1].fix_id) is FixStatus.OPEN
        )

    def ranked(self, person: str | None, *, closed: bool = False) -> list[Fix]:
        """Return the open rows, and with `closed` the others after them."""
        return self._ranked(self.rows.ids(None if closed else FixStatus.OPEN), person)

    def items(
        self, person: str | None, language: str, closed: bool = False
    ) -> list[dict[str, Any]]:
        """Return the rows as services and the panel show them."""
        return [self.item(fix, language) for fix in self.ranked(person, closed=closed)]

    def item(self, fix: Fix, language: str) -> dict[str, Any]:
        """Return one row as services and the panel show it."""
        suggestion = self.suggestion(fix)
        (person, *others) = {request.person for request in fix.requests}
        house = self._env.house
        shown = asdict(suggestion) if suggestion else None
        # An alias mends every sentence with that name, so it goes first.
        if suggestion is None and (phrase := self.phrase_for(fix)):
            name = spoken(self._env, phrase.commands, language)
            suggestion = Suggestion(
                kind="phrase", entity_id=None, area=None, name=name, reason="retry", clear=False
            )
            shown = asdict(suggestion) | {"rule_id": phrase.id}
        return {
            "id": fix.id,
            "time": iso_time(fix.time),
            "person": None if others or not person else house.person_entity_id(person) or person,
            "problem": fix.problem.value,
            "text": fix.text,
            "name": fix.name,
            "language": fix.requests[-1].language,
            "count": fix.count,
            "status": fix.status.value,
            "entity_id": fix.entity_id,
            "suggestion": shown,
            "advice": self._advice(fix, suggestion, language),
        }

    def forget(self, fix_id: str, person: str | None) -> int:
        """Remove a row, or one person's part of it, and return the number of requests."""
        requests = self.rows.members(fix_id, person)
        for request in requests:
            self.table.remove(request.id)
        return len(requests)

    def _ranked(self, ids: list[str], person: str | None) -> list[Fix]:
        fixes = [fix for fix_id in ids if (fix := self.rows.get(fix_id, person))]
        return sorted(fixes, key=_rank, reverse=True)

    def _advice(self, fix: Fix, suggestion: Suggestion | None, language: str) -> str:
        house = self._env.house
        key, name = fix.problem.value, ""
        if fix.status is not FixStatus.OPEN:
            key = fix.status.value
        elif suggestion and suggestion.kind == "phrase":
            return self._env.phrases.say("phrase.advice", language, commands=suggestion.name)
        elif suggestion:
            key = "expose" if suggestion.kind == "expose" else suggestion.reason
            name = suggestion.name
        elif (guess := self.suggestions.guess(fix)) and guess.kind == "expose":
            if house.is_guarded(guess.entity_id or ""):
                key, name = "guarded", guess.name
        elif fix.problem is Problem.NO_EFFECT and fix.entity_id:
            name = house.entity_name(fix.entity_id) or fix.entity_id
        return self._env.phrases.say(f"fixes.{key}", language, name=inert(name))


def _rank(fix: Fix) -> tuple[bool, int, str]:
    return fix.status is FixStatus.OPEN, fix.count, fix.requests[-1].id
