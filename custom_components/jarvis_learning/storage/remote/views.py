"""Keys that are drawn from records, for people and other programs to read."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
import re
from typing import Any

from ...core.counters import rolling_score
from ...core.record import DAY, Record, Timestamp
from ...features.errors.engine import Error, Mitigation
from ...features.notifications.engine import NotificationScore, score_of
from ...features.quality.engine import QualityCounts, Result
from ...learning.outcomes.records import Watch
from ...learning.outcomes.statistics import OutcomeCounts, summarise
from ..format import dumps

_RESERVED = re.compile("[%:\\x00-\\x1f\\ud800-\\udfff]")


@dataclass(frozen=True, slots=True)
class Value:
    """A string or a hash, and when it expires."""

    content: str | bytes | Mapping[str, str | int]
    until: Timestamp | None = None


type Drawing = Iterator[tuple[str, Value]]


@dataclass(frozen=True, slots=True)
class View[R: Record]:
    """When a record changes, only the keys of its group are drawn again."""

    group: Callable[[R], Hashable]
    draw: Callable[[Sequence[R]], Drawing]


def _name(*parts: str) -> str:
    """Join the parts of a key. A colon within one must not make it another key."""
    return ":".join(_RESERVED.sub(lambda found: f"%{ord(found[0]):02X}", part) for part in parts)


def _by_person[R: Record](records: Sequence[R]) -> dict[tuple[str, ...], list[R]]:
    """Return all records, and each person's, by the end of their key."""
    groups: dict[tuple[str, ...], list[R]] = defaultdict(list, {(): list(records)})
    for record in records:
        if record.person:
            groups["person", record.person].append(record)
    return groups


def _pending(watches: Sequence[Watch]) -> Drawing:
    for watch in watches:
        yield _name("outcome", "pending", watch.id), Value(dumps(watch), watch.time + watch.window)


def _outcome_figures(cells: Sequence[OutcomeCounts]) -> Drawing:
    action = cells[0].action_type
    people = _by_person(cells)
    areas = {(a,): [c for c in cells if c.area == a] for a in {c.area for c in cells} if a}
    for end, some in (people | areas).items():
        summary = summarise(some)
        counts = summary.outcomes | {"total": summary.reasons.total()}
        yield _name("outcome", "stats", action, *end), Value(counts)
        if end in people and summary.score is not None:
            yield _name("outcome", "score", action, *end), Value(str(summary.score))


def _quality_figures(cells: Sequence[QualityCounts]) -> Drawing:
    category = cells[0].category
    results = sum((Counter(cell.results) for cell in cells), Counter[Result]())
    counts = {result.value: results[result] for result in Result} | {"total": results.total()}
    yield _name("response_quality", "stats", category), Value(counts)
    for end, some in _by_person(cells).items():
        if (score := rolling_score(some)) is not None:
            yield _name("response_quality", "score", category, *end), Value(str(score))


def _notification_scores(scores: Sequence[NotificationScore]) -> Drawing:
    score = max(scores, key=_by_time)
    end = ("person", score.person) if score.person else ()
    yield _name("feedback", "score", score.event_type, *end), Value(str(score_of(score.recent)))


def _error_pattern(errors: Sequence[Error]) -> Drawing:
    last = max(errors, key=_by_time)
    pattern = Value({"count": len(errors), "last_seen": _iso(last.time)}, last.time + 30 * DAY)
    yield _name("errors", "pattern", last.error_type, last.action_type), pattern


def _mitigation(mitigations: Sequence[Mitigation]) -> Drawing:
    longest = max(mitigations, key=lambda mitigation: (mitigation.until, mitigation.id))
    yield _name("errors", "mitigation", longest.action_type), Value(dumps(longest), longest.until)


def _latest_report(reports: Sequence[Record]) -> Drawing:
    if latest := max((r for r in reports if r.person is None), key=_by_time, default=None):
        yield _name("self_report", "latest"), Value(dumps(latest), latest.time + 14 * DAY)


def _last_analysis(runs: Sequence[Record]) -> Drawing:
    yield _name("adaptive", "last_run"), Value(_iso(max(runs, key=_by_time).time))


def _by_time(record: Record) -> tuple[Timestamp, str]:
    return record.time, record.id


def _iso(time: Timestamp) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="seconds")


VIEWS: dict[str, View[Any]] = {
    "pending": View[Watch](lambda watch: watch.id, _pending),
    "outcome_counts": View[OutcomeCounts](lambda cell: cell.action_type, _outcome_figures),
    "quality_counts": View[QualityCounts](lambda cell: cell.category, _quality_figures),
    "notification_scores": View[NotificationScore](
        lambda score: (score.event_type, score.person), _notification_scores
    ),
    "errors": View[Error](lambda error: (error.error_type, error.action_type), _error_pattern),
    "mitigations": View[Mitigation](lambda mitigation: mitigation.action_type, _mitigation),
    "reports": View[Record](lambda _: None, _latest_report),
    "threshold_runs": View[Record](lambda _: None, _last_analysis),
}
