"""The figures that have a target, as docs/does-it-learn.md defines them."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator

from house.simulator.habits import Habit
from house.simulator.household import Kind
from house.simulator.results import Result

from .assistants import Assistant
from .comparison import Comparison, ours
from .figures import Share, commands, count_text, is_judged, made_wrong, median_corrections
from .results import Outcome, Run

SECOND_WEEK = 8
_BLAME = {"negative", "partial"}
_SAME_MOMENT = 0.2  # Seconds. The clock stands still during a turn.


def repeat_mistakes(run: Run) -> Iterator[Result]:
    """Yield the mistakes, from week 2 on, against a plain habit that was corrected before."""
    corrected: set[Habit] = set()
    for result in filter(is_judged, run.results):
        if result.wish.day >= SECOND_WEEK and corrected.intersection(result.missed):
            yield result
        if result.corrected:
            corrected.update(habit for habit in result.missed if not habit.is_awkward)


def verdicts(runs: list[Run]) -> dict[str, list[Outcome | None]]:
    """Return the worst verdict on each right action, by what really happened after it."""
    by_sequel = defaultdict(list)
    for run in runs:
        outcomes = sorted(run.outcomes.values(), key=lambda outcome: outcome.time)
        times = [outcome.time for outcome in outcomes]
        for _, command in commands(run):
            if command.is_right:
                start, end = (bisect_left(times, command.time + d * _SAME_MOMENT) for d in (-1, 1))
                worst = max(outcomes[start:end], key=is_blame, default=None)
                by_sequel[command.sequel or "Nothing, or thanks"].append(worst)
    return dict(sorted(by_sequel.items()))


def is_blame(outcome: Outcome | None) -> bool:
    """Tell whether an action was judged negative or partial."""
    return outcome is not None and outcome.verdict in _BLAME


def blamed(runs: list[Run]) -> Share:
    """Of the right actions, count those that were judged negative or partial."""
    return Share.of(is_blame(outcome) for group in verdicts(runs).values() for outcome in group)


def blame_table(runs: list[Run]) -> Iterator[tuple[str, str, str]]:
    """Yield what happened after right actions, how many were blamed, and the reasons given."""
    for sequel, outcomes in verdicts(runs).items():
        reasons = Counter(outcome.reason if outcome else "no outcome" for outcome in outcomes)
        listed = ", ".join(f"{reason} {count:,}" for reason, count in reasons.most_common())
        yield sequel, str(Share.of(map(is_blame, outcomes))), listed


def target_table(comparison: Comparison) -> Iterator[tuple[str, str, str]]:
    """Yield the name, value and target of each figure for which the households were run."""
    own = {kind: ours(arms) for kind, arms in comparison.items()}
    if runs := own.get(Kind.NO_HABITS):
        made = sum(len(run.rules_made) for run in runs)
        yield "Place and value rules in households with no habits", str(made), "0"
        yield "Right actions judged negative or partial there", str(blamed(runs)), "under 4%"
        yield "Right actions made wrong there", f"{made_wrong(runs):.2%}", "under 0.2%"
    if runs := own.get(Kind.SATELLITES) or own.get(Kind.MIXED):
        yield (
            "Right actions made wrong in households with habits",
            f"{made_wrong(runs):.2%}",
            "under 0.2%",
        )
    if (runs := own.get(Kind.SATELLITES)) and (
        plain_runs := comparison[Kind.SATELLITES].get(Assistant.name)
    ):
        count, plain = (
            sum(1 for run in arm for _ in repeat_mistakes(run)) for arm in (runs, plain_runs)
        )
        value = f"{1 - count / plain:.1%} fewer ({count:,} against {plain:,})" if plain else "-"
        yield "Repeat mistakes from week 2 on, satellites only", value, "95% fewer"
    if runs := own.get(Kind.SATELLITES) or own.get(Kind.MIXED):
        median = count_text(median_corrections(runs, after_change=False))
        yield "Corrections until a mistake stops, median", median, "2"
