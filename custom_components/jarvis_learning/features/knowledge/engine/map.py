"""What is known about each subject and topic, and what is missing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Any

from ....core.environment import Environment
from ....core.table import Table
from ....devices import domain_in
from ....learning.outcomes import OutcomeTracker
from .catalog import Catalog, shelf_of
from .records import Audience, Entry, EntrySource, EntryStatus

GENERAL = "general"
"""The subject of entries that have none."""

type _Cell = tuple[str, str | None]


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

    def subjects(self, audience: Audience, language: str) -> list[dict[str, Any]]:
        """Return each subject with its topics. A topic of None stands for the whole subject."""
        cells = self._cells(audience)
        for profile in self._catalog.profiles(language):
            cells[profile.subject or GENERAL, None].append(profile)
        gaps = self._gaps(audience, cells)
        by_subject: dict[str, list[str | None]] = defaultdict(list)
        for subject, topic in sorted({*cells, *gaps}, key=lambda cell: (cell[0], cell[1] or "")):
            by_subject[subject].append(topic)
        return [
            {
                "subject": subject,
                **self._figures([entry for topic in topics for entry in cells[subject, topic]]),
                "gaps": [topic for topic in topics if (subject, topic) in gaps],
                "topics": [
                    self._topic(topic, cells[subject, topic], gaps[subject, topic])
                    for topic in topics
                ],
            }
            for subject, topics in by_subject.items()
        ]

    def gaps(self, audience: Audience) -> list[dict[str, Any]]:
        """Return the `subject`, `topic` and `failures` of each gap, the worst first."""
        return [
            {"subject": subject, "topic": topic, "failures": failures}
            for (subject, topic), failures in self._gaps(
                audience, self._cells(audience)
            ).most_common()
        ]

    def _cells(self, audience: Audience) -> defaultdict[_Cell, list[Entry]]:
        cells: defaultdict[_Cell, list[Entry]] = defaultdict(list)
        for entry in self._table:
            undecided = entry.status is EntryStatus.PENDING and audience.admits(shelf_of(entry))
            may_see = audience.everyone or (entry.person and entry.person == audience.person)
            if self._catalog.admits(audience, entry) or (undecided and may_see):
                cells[entry.subject or GENERAL, entry.topic].append(entry)
        return cells

    def _gaps(self, audience: Audience, cells: dict[_Cell, list[Entry]]) -> Counter[_Cell]:
        """Shipped profiles say nothing about this house, so they fill no gap."""
        known = {
            cell
            for cell, entries in cells.items()
            if any(
                e.status is EntryStatus.APPROVED
                and not e.stale
                and e.source is not EntrySource.SHIPPED
                for e in entries
            )
        }
        return Counter(
            {
                (domain, area): count
                for (domain, area), count in self._failures(audience).items()
                if known.isdisjoint({(domain, area), (domain, None)})
                and self._env.house.exposed_entities(domain, area)
            }
        )

    def _failures(self, audience: Audience) -> Counter[_Cell]:
        failures = [
            (outcome.person, domain_in(outcome.action_type), outcome.area)
            for outcome in self._outcomes.results
            if outcome.is_mistake
        ]
        failures += [failure for source in self.failed_requests for failure in source()]
        return Counter(
            (domain, area)
            for person, domain, area in failures
            if audience.everyone or person in (None, audience.person)
        )

    def _topic(self, topic: str | None, entries: list[Entry], failures: int) -> dict[str, Any]:
        return {
            "topic": topic,
            "name": topic and (self._env.house.area_name(topic) or topic),
            **self._figures(entries),
            "gap": failures > 0,
            "failures": failures,
        }

    def _figures(self, entries: list[Entry]) -> dict[str, Any]:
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
