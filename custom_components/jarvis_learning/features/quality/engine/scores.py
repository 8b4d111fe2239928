"""Counts and rolling scores by category and person."""

from collections import Counter
from typing import Any

from ....core.counters import Counters, rolling_score
from ....core.environment import Environment
from ....core.table import Role, Table
from ....language import Category
from .records import Exchange, QualityCounts, Result

_MOST_CELLS = 1000


class QualityScores:
    """Counts the exchanges by result."""

    def __init__(self, env: Environment, exchanges: Table[Exchange]) -> None:
        """Create the table."""
        self.table = env.ledger.table(
            "quality_counts", QualityCounts, role=Role.SUMMARY, limit=_MOST_CELLS
        )
        self._counts = Counters(env.ledger, self.table, "results", ("category",), _points)
        self._counts.follow(exchanges, lambda one: [one.result] if one.category else [])
        env.counters.append(self._counts)
        env.tallies.follow(exchanges, _tally_keys)

    def score(self, person: str | None, category: Category | None = None) -> float | None:
        """Return the rolling score. None is any."""
        return rolling_score(self._counts.cells(person=person, category=category))

    def sample_size(self, person: str | None) -> int:
        """Return the number of exchanges that say something."""
        counts = self._counts.totals(person)
        return counts.total() - counts[Result.NEUTRAL]

    def figures(self, person: str | None, category: Category | None = None) -> dict[str, Any]:
        """Return the score, the sample size and each result's count. None is any."""
        cells = self._counts.cells(person=person, category=category)
        counts = Counter[Result]()
        for cell in cells:
            counts.update(cell.results)
        return {
            "score": rolling_score(cells),
            "sample_size": counts.total() - counts[Result.NEUTRAL],
            "total": counts.total(),
            **{result.value: counts[result] for result in Result},
        }


def _points(exchange: Exchange) -> float | None:
    return None if exchange.result is Result.NEUTRAL else float(exchange.result is Result.SUCCESS)


def _tally_keys(exchange: Exchange) -> list[str]:
    counts = exchange.category and exchange.result is not Result.NEUTRAL
    return [f"quality:{exchange.category}:{exchange.result}"] if counts else []
