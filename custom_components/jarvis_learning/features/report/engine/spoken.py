"""The short answers to "How are you learning?" and "What have you learned about me?"."""

from ....core.environment import Environment
from ....learning.rules import Rule, RuleBook, RuleStatus
from ....learning.rules.summary import summary
from . import template
from .figures import Figures
from .reports import Reports
from .words import Words

_SPOKEN_RULES = 2


class SpokenReport:
    """Answers one speaker, from the household's totals and their own records only."""

    def __init__(
        self, env: Environment, reports: Reports, rules: RuleBook, person: str | None, language: str
    ) -> None:
        """`person` is None for a speaker who is not known."""
        self._env = env
        self._rules = rules
        self._person = None if env.excludes_person(person) else person
        self._excluded = self._person != person
        self._say = Words(env.phrases, language)
        self._totals, self._persons = reports.week(env.clock.now())

    def overview(self) -> str:
        """Say how the household's week went."""
        say, figures = self._say, self._totals
        known = self._rules_of(None) + (self._rules_of(self._person) if self._person else [])
        sentences = [
            say("spoken_week", actions=say.count("actions", figures.actions)),
            *template.success(figures, say),
            *template.trend(figures, say),
            say(
                "spoken_learned",
                corrections=say.count("corrections", figures.corrections),
                rules=say.count("known_rules", len(known)),
            ),
        ]
        return " ".join(sentences)

    def about_me(self) -> str:
        """Say what is known about the speaker, or about the household if they are not known."""
        say, rules = self._say, self._rules_of(self._person)
        known = say.count("known_rules", len(rules))
        if self._person is None:
            figures, whose = self._totals, "household"
            opening = [say("spoken_excluded" if self._excluded else "spoken_unknown")]
        else:
            figures, whose, opening = self._persons.get(self._person, Figures()), "own", []
        sentences = [
            *opening,
            say(f"spoken_{whose}_week", actions=say.count("actions", figures.actions)),
            *template.success(figures, say),
            say(f"spoken_{whose}_rules", rules=known),
            *(summary(self._env, rule, say.language) for rule in rules[:_SPOKEN_RULES]),
        ]
        return " ".join(sentences)

    def _rules_of(self, person: str | None) -> list[Rule]:
        usable = [
            rule
            for rule in self._rules.of(person)
            if rule.status is not RuleStatus.DISABLED and self._rules.is_usable(rule)
        ]
        return sorted(usable, key=lambda rule: -rule.confirmed)
