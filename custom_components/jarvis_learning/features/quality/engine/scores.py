"""Counts and rolling scores by category and person."""

from collections import Counter
from typing import Any

from ....core.environment import Environment
from ....core.table import Role, Table
from ....language import Category
from ....learning.outcomes.statistics import SCORED_RESULTS, rolling_score
from .records import Exchange, QualityCounts, Result

_MOST_CELLS = 1000


class QualityScores:
    """Follows the exchanges. A revised or forgotten one is taken back; an evicted one stays."""

    def __init__(self, env: Environment, exchanges: Table[Exchange]) -> None:
        """Create the table."""
        self.table = env.ledger.table(
            "quality_counts", QualityCounts, role=Role.SUMMARY, limit=_MOST_CELLS
        )
        exchanges.changed.connect(self._recount)
        env.tallies.follow(exchanges, _tally_keys)

    def figures(self, person: str | None, category: Category | None = None) -> dict[str, Any]:
        """Return the score, the sample size and each result's count. None is any."""
        cells = [
            cell
            for cell in self.table
            if person in (None, cell.person) and category in (None, cell.category)
        ]
        counts = sum((Counter(cell.results) for cell in cells), Counter[Result]())
        return {
            "score": rolling_score(points for cell in cells for points in cell.recent.items()),
            "sample_size": counts.total() - counts[Result.NEUTRAL],
            "total": counts.total(),
            **{result.value: counts[result] for result in Result},
        }

    def _recount(self, old: Exchange | None, new: Exchange | None) -> None:
        if old and new and old.result is new.result:
            return
        if old and old.category:
            self._count(old, old.category, -1)
        if new and new.category:
            self._count(new, new.category, 1)

    def _count(self, exchange: Exchange, category: Category, step: int) -> None:
        cell_id = f"{category}|{exchange.person or ''}"
        cell = self.table.get(cell_id)
        results = dict(cell.results) if cell else {}
        if (count := results.pop(exchange.result, 0) + step) > 0:
            results[exchange.result] = count
        if not results:
            self.table.discard(cell_id)
            return
        self.table.store(
            QualityCounts(
                id=cell_id,
                time=max(exchange.time, cell.time if cell else 0),
                person=exchange.person,
                category=category,
                results=results,
                recent=_recent(cell, exchange, step),
            )
        )


def _recent(cell: QualityCounts | None, exchange: Exchange, step: int) -> dict[str, float]:
    recent = dict(cell.recent) if cell else {}
    recent.pop(exchange.id, None)
    if step > 0 and exchange.result is not Result.NEUTRAL:
        recent[exchange.id] = float(exchange.result is Result.SUCCESS)
        if len(recent) > SCORED_RESULTS:
            del recent[min(recent)]
    return recent


def _tally_keys(exchange: Exchange) -> list[str]:
    counts = exchange.category and exchange.result is not Result.NEUTRAL
    return [f"quality:{exchange.category}:{exchange.result}"] if counts else []
