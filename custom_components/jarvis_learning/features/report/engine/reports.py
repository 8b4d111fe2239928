"""Draws up reports, keeps them, and shows each reader their share."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ....core.codec import encode
from ....core.environment import Environment
from ....core.record import DAY, Timestamp
from ....language.escaping import inert
from ....language.folders import base_language
from ....learning.rules import RuleBook, RuleStatus
from ...fixes.engine import FixInbox
from ...knowledge.engine import KnowledgeStore
from . import template
from .figures import Figures, figures_of
from .number_check import is_faithful
from .records import PersonalPart, Report, ReportSource
from .schedule import Schedule, week_before
from .suggestions import suggest
from .words import Words

type MaySee = Callable[[str], bool]
"""Tells whether the reader may see a person's part."""

_KEPT_REPORTS = 12
"""Of the weekly ones, of the household's on demand, and of each member's."""
_LISTED_RULES = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """A week's report in the template's words, before it is stored."""

    start: Timestamp
    end: Timestamp
    language: str
    text: str
    figures: Figures
    suggestions: tuple[str, ...]


class Reports:
    """The last reports, newest last."""

    def __init__(
        self, env: Environment, rules: RuleBook, fixes: FixInbox, knowledge: KnowledgeStore
    ) -> None:
        """Create the tables."""
        self._env = env
        self._rules = rules
        self._fixes = fixes
        self._knowledge = knowledge
        self.schedule = Schedule(env)
        table = env.ledger.table
        self.table = table(
            "reports",
            Report,
            max_age=365 * DAY,
            describe=lambda report, _language: self._public_view(report),
            describe_for=self.view,
            shared=lambda report: report.person is None,
        )
        self.table.translate = self._translated
        self.parts = table("report_parts", PersonalPart, limit=1000, max_age=365 * DAY)
        self.table.follow(self._drop_parts)
        env.ledger.restored.connect(self._trim)

    @property
    def latest(self) -> Report | None:
        """The household's newest report."""
        return self.latest_for(None)

    def latest_for(self, person: str | None) -> Report | None:
        """Return the newest report that is the household's or this person's."""
        return next((r for r in reversed(self.table) if r.person in (None, person)), None)

    def week(self, end: Timestamp) -> tuple[Figures, dict[str, Figures]]:
        """Return the totals of the week up to a time, and each person's figures."""
        clock, between = self._env.clock, self._env.tallies.between
        start = week_before(clock, end)
        week, before = between(start, end), between(week_before(clock, start), start)
        persons = {
            person: figures_of(counts, before.get(person, Counter()))
            for person, counts in week.items()
            if person is not None and not self._env.excludes_person(person)
        }
        return figures_of(sum(week.values(), Counter()), sum(before.values(), Counter())), persons

    def draft(self, end: Timestamp, language: str) -> Draft:
        """Draw up the report on the week up to a time. This changes nothing."""
        start, say = week_before(self._env.clock, end), Words(self._env.phrases, language)
        figures = replace(
            self.week(end)[0],
            open_fixes=len(self._fixes.open()),
            knowledge_gaps=len(self._knowledge.gaps()),
        )
        suggestions = suggest(figures, say)
        return Draft(
            start=start,
            end=end,
            language=language,
            text=template.write(figures, suggestions, say),
            figures=figures,
            suggestions=suggestions,
        )

    def write(self, draft: Draft, model_text: str | None = None) -> Report:
        """Return a report, in the model's words if they keep to the figures."""
        env = self._env
        worded = (
            model_text
            if model_text and is_faithful(model_text, draft.figures, self._env.reader.words)
            else None
        )
        return Report(
            id=env.new_id(),
            time=env.clock.now(),
            start=draft.start,
            end=draft.end,
            language=draft.language,
            source=ReportSource.MODEL if worded else ReportSource.TEMPLATE,
            text=worded or draft.text,
            figures=draft.figures,
            suggestions=draft.suggestions,
        )

    def publish(
        self,
        draft: Draft,
        model_text: str | None = None,
        *,
        on_demand: bool = False,
        member: str | None = None,
    ) -> Report:
        """Store a report, and announce it unless it is a member's own."""
        env = self._env
        report = replace(self.write(draft, model_text), on_demand=on_demand, person=member)
        self.table.put(report)
        self._trim()
        # Read afresh, because someone may have been forgotten while the model was writing.
        for person, figures in self.week(draft.end)[1].items():
            if member not in (None, person):
                continue
            self.parts.put(
                PersonalPart(
                    id=env.new_id(),
                    time=report.time,
                    person=person,
                    report_id=report.id,
                    figures=figures,
                )
            )
        if member is None:
            env.ledger.announce("report", self.table, report)
        return report

    def view(self, report: Report, may_see: MaySee) -> dict[str, Any]:
        """Return the text and the figures, with the people and the rules that a reader may see."""
        house, say = self._env.house, Words(self._env.phrases, report.language)
        persons = {
            part.person: part.figures
            for part in self.parts
            if part.report_id == report.id and part.person and self._shows(part.person, may_see)
        }
        text = template.joined(
            (
                report.text,
                template.section(say("persons"), self._person_lines(persons, say)),
                template.section(say("rules"), self._rule_lines(report, may_see)),
            )
        )
        by_entity = {house.person_entity_id(one): encode(own) for one, own in persons.items()}
        return {"text": text, "figures": encode(report.figures) | {"persons": by_entity}}

    def _translated(self, report: Report, language: str) -> Report:
        """Return a report in the template's words, if it was written in another language."""
        if base_language(language) == base_language(report.language):
            return report
        say = Words(self._env.phrases, language)
        suggestions = suggest(report.figures, say)
        return replace(
            report,
            language=language,
            source=ReportSource.TEMPLATE,
            text=template.write(report.figures, suggestions, say),
            suggestions=suggestions,
        )

    def _trim(self) -> None:
        kept = Counter[tuple[str | None, bool]]()
        for report in list(reversed(self.table)):
            kept[kind := (report.person, report.on_demand)] += 1
            if kept[kind] > _KEPT_REPORTS:
                self.table.evict(report.id)

    def _public_view(self, report: Report) -> dict[str, Any]:
        """Return what the whole household sees: on the sensor, in the event, as a notification."""
        if self._env.settings.privacy.personal_sensors:
            return self.view(report, lambda _person: True)
        return {"figures": encode(report.figures) | {"persons": {}}}

    def _shows(self, person: str, may_see: MaySee) -> bool:
        exists = self._env.house.person_name(person) is not None
        return exists and may_see(person) and not self._env.excludes_person(person)

    def _name(self, person: str) -> str:
        return inert(self._env.house.person_name(person) or "")

    def _person_lines(self, persons: Mapping[str, Figures], say: Words) -> list[str]:
        return sorted(
            template.person_line(self._name(person), figures, say)
            for person, figures in persons.items()
            if figures.actions or figures.corrections
        )

    def _rule_lines(self, report: Report, may_see: MaySee) -> list[str]:
        learned = [
            rule
            for rule in self._rules.table
            if report.start < rule.time <= report.end
            and rule.status is not RuleStatus.DISABLED
            and (rule.person is None or self._shows(rule.person, may_see))
        ]
        return [
            (f"{self._name(rule.person)}: " if rule.person else "")
            + self._rules.wording.line(rule, report.language)
            for rule in learned[-_LISTED_RULES:]
        ]

    def _drop_parts(self, old: Report | None, new: Report | None) -> None:
        if old and new is None:
            self.parts.remove_where(lambda part: part.report_id == old.id)
