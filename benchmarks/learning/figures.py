"""The figures, as docs/does-it-learn.md defines them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
import math
from statistics import median

from house.simulator.habits import (
    CHANGE_DAY,
    DEFAULT,
    PERIODS,
    ROOMS,
    SHARED_SPEAKER,
    TOLERANCE,
    Habit,
    Preferences,
)
from house.simulator.results import Command, Reply, Result
from house.simulator.script import GUEST

from .results import Rule, Run

LOOP_LENGTH = 3
RIGHT_IN_A_ROW = 2


@dataclass(frozen=True)
class Share:
    """So many out of so many."""

    count: int
    total: int

    @classmethod
    def of(cls, flags: Iterable[bool]) -> Share:
        values = list(flags)
        return cls(sum(values), len(values))

    @property
    def value(self) -> float:
        return self.count / self.total if self.total else math.nan

    def __str__(self) -> str:
        return format(self)

    def __format__(self, spec: str) -> str:
        if not self.total:
            return "-"
        return f"{self.value:{spec or '.1%'}} ({self.count:,} of {self.total:,})"


def is_judged(result: Result) -> bool:
    """Tell whether a member of the household was heard asking for a device."""
    return result.is_right is not None and result.wish.request.person != GUEST


def mistakes(run: Run, days: range) -> int:
    """Count the first actions that were not what was meant."""
    return sum(is_judged(r) and not r.is_right and r.wish.day in days for r in run.results)


def mistakes_by_cause(runs: list[Run], days: range) -> Counter[str]:
    """Count the mistakes by the kind of habit that they went against."""
    return Counter(
        "awkward" if any(h.is_awkward for h in r.missed) else "plain" if r.missed else "none"
        for run in runs
        for r in run.results
        if is_judged(r) and not r.is_right and r.wish.day in days
    )


def corrections_until_it_stops(run: Run, habit: Habit) -> float | None:
    """Count a habit's corrections; infinite if its mistakes go on, None if it hardly came up."""
    results = [r for r in run.results if is_judged(r) and habit in r.wish.habits]
    if len(results) <= RIGHT_IN_A_ROW:
        return None
    has_stopped = all(result.is_right for result in results[-RIGHT_IN_A_ROW:])
    return sum(result.corrected for result in results) if has_stopped else math.inf


def median_corrections(runs: list[Run], *, after_change: bool) -> float:
    """Return the median over the first habits, or over those that start on the day of change."""
    counts = [
        count
        for run in runs
        for habit in run.script.preferences.habits
        if (habit.days.start == CHANGE_DAY) == after_change
        and not habit.is_awkward
        and (count := corrections_until_it_stops(run, habit)) is not None
    ]
    return median(counts) if counts else math.nan


def matches(rule: Rule, preferences: Preferences, day: int) -> bool:
    """Tell whether a rule says what is wanted in every period and room that it covers."""
    periods = rule.periods or PERIODS
    rooms = ROOMS if rule.person is None else [room for room in ROOMS if room != SHARED_SPEAKER]
    scope = rule.spoken_in if rule.place else rule.area
    return all(
        _is_wanted(rule, preferences, room, period, day)
        for room in ([scope] if scope else rooms)
        for period in periods
    )


def _is_wanted(rule: Rule, preferences: Preferences, room: str, period: str, day: int) -> bool:
    situation = (rule.person, rule.domain, room, period, day)
    if rule.place:
        habit = preferences.place(*situation)
        return rule.place == (habit.place if habit else room)
    habit = preferences.level(*situation)
    level = habit.level if habit else DEFAULT.get(rule.domain, math.inf)
    return abs(level - rule.level) <= TOLERANCE.get(rule.domain, 0)


def matching_rules(runs: list[Run], days: Sequence[int]) -> Share:
    """Judge every rule once for each of these days at whose end it was in force."""
    return Share.of(
        matches(rule, run.script.preferences, day)
        for run in runs
        for day in days
        for rule in run.rules_by_day[day]
    )


def commands(run: Run) -> Iterator[tuple[Result, Command]]:
    """Yield each device command of a member, with the wish in whose scene it was given."""
    return ((r, command) for r in filter(is_judged, run.results) for command in r.commands)


def is_made_wrong(command: Command) -> bool:
    """Tell whether a command went wrong, at once or through talk that the assistant acted on."""
    return not command.is_right or command.is_spoilt


def made_wrong(runs: list[Run]) -> Share:
    """Of the commands that plain Assist gets right, count those that went wrong here."""
    return Share.of(
        is_made_wrong(c) for run in runs for _, c in commands(run) if c.suits_plain_assist
    )


def count_text(count: float) -> str:
    """Put a number of corrections into words."""
    return "never stops" if math.isinf(count) else "-" if math.isnan(count) else f"{count:g}"


def ends_in_a_loop(replies: list[Reply]) -> bool:
    """Tell whether the last three replies were of no use, and the very last was nothing new."""
    last = replies[-LOOP_LENGTH:]
    return (
        len(last) == LOOP_LENGTH
        and all(reply.failed for reply in last)
        and last[-1].text in {reply.text for reply in replies[:-1]}
    )


def table(runs: list[Run], plain_runs: list[Run]) -> Iterator[tuple[str, str]]:
    """Yield the name and value of each figure."""
    end = runs[0].script.days + 1
    last_week = range(max(end - 7, 1), end)
    own, plain = (sum(mistakes(run, last_week) for run in arm) for arm in (runs, plain_runs))
    yield "Mistakes in the last week", f"{own:,}"
    yield "... fewer than plain Assist", f"{1 - own / plain:.1%}" if plain else "-"
    causes = mistakes_by_cause(runs, last_week)
    yield "... against a habit that a rule can express", f"{causes['plain']:,}"
    yield "... against a habit that no rule can express", f"{causes['awkward']:,}"
    yield "... against no habit", f"{causes['none']:,}"
    for name, after_change in (
        ("Corrections until a mistake stops", False),
        ("... after the habit changes", True),
    ):
        yield name, count_text(median_corrections(runs, after_change=after_change))
    for name, days in (("False rules, every night", range(1, end)), ("... on the last", [end - 1])):
        right = matching_rules(runs, days)
        yield name, str(Share(right.total - right.count, right.total))
    yield "Right actions made wrong", f"{made_wrong(runs):.2%}"
    yield from _conversation_figures(runs)


def _conversation_figures(runs: list[Run]) -> Iterator[tuple[str, str]]:
    talks = [result.replies for run in runs for result in run.results]
    yield "Conversations that end in a loop", str(Share.of(map(ends_in_a_loop, talks)))
    escaped = Share(sum(run.escaped for run in runs), len(talks))
    yield "Conversations that need an escape", str(escaped) if escaped.count else "-"
    fallbacks = sum(reply.failed for replies in talks for reply in replies)
    yield "Fallback replies per conversation", f"{fallbacks / len(talks):.2f}"
