"""Lists what went wrong, each time with all that was said and done."""

from collections.abc import Iterator

from house.simulator.habits import Habit
from house.simulator.results import Result

from .figures import commands, is_made_wrong, matches
from .results import Rule, Run
from .targets import repeat_mistakes


def explain(run: Run) -> Iterator[str]:
    """Yield the lines for each false rule, each action made wrong and each repeat mistake."""
    household = run.script.household
    yield f"\n### {household.kind}, seed {household.seed}\n"
    yield from (f"Habit: {_habit(habit)}" for habit in household.preferences.habits)
    for rule, when in _false_rules(run):
        yield f"\nFALSE RULE, {when}: {_rule(rule)}"
        for time in rule.taught_at:
            yield from _scene("  Taught on", [r for r in run.results if r.time <= time][-1])
    for result, command in commands(run):
        if command.suits_plain_assist and is_made_wrong(command):
            yield from _mistake(f"MADE WRONG at {command.time - result.time:.0f} s", run, result)
    for result in repeat_mistakes(run):
        yield from _mistake("REPEAT MISTAKE", run, result)


def _false_rules(run: Run) -> Iterator[tuple[Rule, str]]:
    if not run.script.household.has_habits:
        yield from ((rule, "with no habit") for rule in run.rules_made)
        return
    nights: dict[Rule, list[int]] = {}
    for day, rules in run.rules_by_day.items():
        for rule in rules:
            if not matches(rule, run.script.preferences, day):
                nights.setdefault(rule, []).append(day)
    yield from ((rule, f"days {days[0]} to {days[-1]}") for rule, days in nights.items())


def _mistake(title: str, run: Run, result: Result) -> Iterator[str]:
    yield from _scene(f"\n{title},", result)
    for habit in result.missed:
        earlier = [
            f"day {r.wish.day} {r.wish.request.period}"
            for r in run.results
            if r.corrected and habit in r.missed and r.time < result.time
        ]
        yield f"  Missed: {_habit(habit)}; corrected on {', '.join(earlier) or 'no day'}"
    request = result.wish.request
    rooms = {None, request.spoken_in, *(habit.room for habit in result.wish.habits)}
    for rule in run.rules_by_day.get(result.wish.day - 1, []):
        is_near = (rule.spoken_in if rule.place else rule.area) in rooms | {result.wish.place}
        if rule.domain == request.domain and is_near:
            yield f"  Rule the night before: {_rule(rule)}"


def _scene(title: str, result: Result) -> Iterator[str]:
    wish, request = result.wish, result.wish.request
    yield (
        f"{title} day {wish.day}, {request.period}: {request.person} in the {request.spoken_in}"
        f" wants {request.domain} {wish.place} at {wish.level}"
    )
    yield from (f"    {line}" for line in result.story)


def _habit(habit: Habit) -> str:
    days = f"days {habit.days.start} to {habit.days[-1]}" if len(habit.days) < 999 else "always"
    scope = f"{habit.person or 'everyone'}, {habit.room}, {habit.period or 'all day'}, {days}"
    return f"{habit.domain} means {habit.place or habit.level} ({scope})"


def _rule(rule: Rule) -> str:
    wanted = rule.place or f"{rule.level} in {rule.area or 'any room'}"
    periods = " and ".join(rule.periods or ["all day"])
    scope = f"{rule.person or 'everyone'}, spoken in {rule.spoken_in or 'any room'}, {periods}"
    return f"{rule.domain} means {wanted} ({scope})"
