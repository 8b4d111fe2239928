"""What is known about each subject and topic, and what is missing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from ....core.environment import Environment
from ....core.table import Table
from ....devices import domain_in
from ....learning.outcomes import OutcomeTracker
from .catalog import Catalog, shelf_of
from .records import Audience, Entry, EntrySource, EntryStatus

GENERAL = "general"
"""The subject of entries that have none."""

type _Cell = tuple[str, str | None]
type _Figures = dict[str, Any]


class Survey(NamedTuple):
    """The figures of each cell and of each subject."""

    cells: dict[_Cell, _Figures]
    subjects: dict[str, _Figures]


class KnowledgeMap:
    """A query over the entries, the outcomes and the house."""

    def __init__(
        self, env: Environment, table: Table[Entry], catalog: Catalog, outcomes: OutcomeTracker
    ) -> None:
        """Read from these."""
        self._env = env
        self._table = table
        self._catalog = catalog
        self._outcomes = outcomes
        self.failed_requests: list[Callable[[], Iterable[tuple[str | None, str, str | None]]]] = []
        """Functions that yield the person, domain and area of other failures than outcomes."""

    def survey(self, audience: Audience, language: str) -> Callable[[], Survey]:
        """Return what adds up the entries as they are now. That may run in any thread."""
        return partial(self._survey, list(self._table), self._catalog.profiles(language), audience)

    def subjects(self, survey: Survey, gaps: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Return each subject with its topics. A topic of None stands for the whole subject."""
        failures = Counter({(gap["subject"], gap["topic"]): gap["failures"] for gap in gaps})
        by_subject: dict[str, list[str | None]] = defaultdict(list)
        for subject, topic in sorted({*survey.cells, *failures}, key=lambda c: (c[0], c[1] or "")):
            by_subject[subject].append(topic)
        return [
            {
                "subject": subject,
                **(survey.subjects.get(subject) or self._figures([])),
                "gaps": [topic for topic in topics if (subject, topic) in failures],
                "topics": [
                    self._topic(topic, survey.cells.get((subject, topic)), failures[subject, topic])
                    for topic in topics
                ],
            }
            for subject, topics in by_subject.items()
        ]

    def gaps(self, audience: Audience) -> list[dict[str, Any]]:
        """Return the `subject`, `topic` and `failures` of each gap, the worst first."""
        failures = self._failures(audience)
        domains = {domain for domain, _ in failures}
        # Shipped profiles say nothing about this house, so they fill no gap.
        known = {
            (entry.subject or GENERAL, entry.topic)
            for entry in self._table
            if (entry.subject or GENERAL) in domains
            and not entry.stale
            and entry.source is not EntrySource.SHIPPED
            and self._catalog.admits(audience, entry)
        }
        return [
            {"subject": domain, "topic": area, "failures": count}
            for (domain, area), count in failures.most_common()
            if known.isdisjoint({(domain, area), (domain, None)})
            and self._env.house.exposed_entities(domain, area)
        ]

    def _survey(self, entries: list[Entry], profiles: list[Entry], audience: Audience) -> Survey:
        cells: defaultdict[_Cell, list[Entry]] = defaultdict(list)
        subjects: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in (*(e for e in entries if self._shows(audience, e)), *profiles):
            cells[entry.subject or GENERAL, entry.topic].append(entry)
            subjects[entry.subject or GENERAL].append(entry)
        return Survey(
            {cell: self._figures(held) for cell, held in cells.items()},
            {subject: self._figures(held) for subject, held in subjects.items()},
        )

    def _shows(self, audience: Audience, entry: Entry) -> bool:
        if entry.status is not EntryStatus.PENDING:
            return self._catalog.admits(audience, entry)
        may_see = audience.everyone or (entry.person and entry.person == audience.person)
        return bool(may_see) and audience.admits(shelf_of(entry))

    def _failures(self, audience: Audience) -> Counter[_Cell]:
        mistakes = Counter(
            (outcome.person, outcome.action_type, outcome.area)
            for outcome in self._outcomes.results
            if outcome.is_mistake
        )
        found = [((who, domain_in(kind), area), n) for (who, kind, area), n in mistakes.items()]
        found += [(failure, 1) for source in self.failed_requests for failure in source()]
        failures = Counter[_Cell]()
        for (person, domain, area), count in found:
            if audience.everyone or person in (None, audience.person):
                failures[domain, area] += count
        return failures

    def _topic(self, topic: str | None, figures: _Figures | None, failures: int) -> dict[str, Any]:
        return {
            "topic": topic,
            "name": topic and (self._env.house.area_name(topic) or topic),
            **(figures or self._figures([])),
            "gap": failures > 0,
            "failures": failures,
        }

    def _figures(self, entries: list[Entry]) -> _Figures:
        known = [entry for entry in entries if entry.status is EntryStatus.APPROVED]
        figures = [self._catalog.figures(entry) for entry in known]
        return {
            "entries": len(known),
            "pending": len(entries) - len(known),
            "stale": sum(entry.stale for entry in known),
            "types": dict(Counter(entry.type.value for entry in known)),
            "sources": dict(Counter(entry.source.value for entry in known)),
            "files": sorted({entry.file_name for entry in known if entry.file_name}),
            "times_used": sum(used for used, _ in figures),
            "quality_score": round(fmean(score for _, score in figures), 3) if known else None,
        }
