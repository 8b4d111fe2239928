"""Empty claims in real model turns, and a turn's cost: python -m benchmarks.conversation [DATA]."""

# The bench is shared with the tests, which carry no annotations.
# mypy: allow-untyped-calls

import argparse
from collections.abc import Callable
from pathlib import Path
import re
from statistics import median
import time

from custom_components.jarvis_learning.core.facts import Failure, ToolCall
from custom_components.jarvis_learning.features.quality.engine import Result
from custom_components.jarvis_learning.learning.tool_use import has_effect
from tests.support.learning import Bench
from tools.reading_data import DEFAULT_DATA, Row, read_rows

KEYWORDS = re.compile(r"\b(done|turned|set|opened|closed|locked|unlocked|added)\b", re.IGNORECASE)
ROUNDS = 300


def _calls(row: Row) -> tuple[ToolCall, ...]:
    return tuple(
        ToolCall(
            name=call["name"],
            arguments=call["args"] or {},
            failure=Failure.FAILED if call["error"] else None,
        )
        for call in row["tool_calls"]
    )


def _result(row: Row, calls: tuple[ToolCall, ...]) -> Result:
    """Judge a turn in a house whose states are unknown, so that only the words decide."""
    bench = Bench()
    bench.house.states = dict.fromkeys(bench.house.entities)
    bench.say(row["text"], row["reply"] or "", tool_calls=calls, by_model=True)
    return next(iter(bench.learner.quality.exchanges)).result


def _share(title: str, rows: list[Row], ours: list[bool], naive: list[bool] | None = None) -> None:
    baseline = "" if naive is None else f"{sum(naive):>10}"
    print(f"{title:64}{len(rows):>6}{sum(ours):>6}{baseline}")


def _claims(rows: list[Row], *, show: bool) -> None:
    acted = [row for row in rows if any(map(has_effect, _calls(row)))]
    idle = [row for row in rows if row not in acted]
    groups = {
        "Flagged, of turns that did nothing and are marked wrong": (
            [row for row in idle if not row["correct"]],
            _calls,
        ),
        "Flagged, of turns marked correct (false alarms)": (
            [row for row in rows if row["correct"]],
            _calls,
        ),
        "Flagged, of correct deeds with their tool calls taken away": (
            [row for row in acted if row["correct"]],
            lambda _row: (),
        ),
    }
    print(f"{'':64}{'turns':>6}{'ours':>6}{'keywords':>10}")
    for title, (group, calls_of) in groups.items():
        ours = [_result(row, calls_of(row)) is Result.NOT_DONE for row in group]
        naive = [not calls_of(row) and bool(KEYWORDS.search(row["reply"] or "")) for row in group]
        _share(title, group, ours, naive)
        for row, flagged in zip(group if show else (), ours, strict=False):
            print(
                f"    {'flagged' if flagged else '       '} {row['text']!r} {row['reply']!r:.120}"
            )
    wrong = [row for row in idle if not row["correct"]]
    passed = [_result(row, _calls(row)) is Result.SUCCESS for row in wrong]
    _share("Scored as a success, of wrong turns that did nothing", wrong, passed)


def _filled(turns: int) -> Bench:
    bench = Bench()
    for index in range(turns):
        name = "".join("bdfgklmnpr"[int(digit)] + "a" for digit in str(index))
        bench.say(f"turn on the {name}", "Sorry.", failure=Failure.NO_TARGET, conversation_id=name)
    return bench


def _succeeds(bench: Bench) -> None:
    actions = (bench.action("light.floor_lamp"),)
    bench.say("turn on the floor lamp", "Turned on the light", actions=actions)


def _fails(bench: Bench) -> None:
    bench.say("turn on the rocket", "Sorry, no such device.", failure=Failure.NO_TARGET)


def _cost(title: str, turn: Callable[[Bench], None]) -> None:
    benches = _filled(0), _filled(1200)
    times: tuple[list[float], list[float]] = [], []
    for _ in range(ROUNDS):
        for bench, taken in zip(benches, times, strict=True):
            start = time.process_time()
            turn(bench)
            taken.append(time.process_time() - start)
            bench.clock.advance(200)
    new, full = (median(taken) * 1000 for taken in times)
    print(f"{title:24}{new:8.2f} ms{full:8.2f} ms{full / new:8.2f}")


def main() -> None:
    """Print both tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=DEFAULT_DATA)
    parser.add_argument("--show", action="store_true", help="list every turn with its verdict")
    arguments = parser.parse_args()
    _claims(read_rows(arguments.data, "llm-turns"), show=arguments.show)
    print(f"\n{'All trackers, a turn':24}{'new house':>11}{'full tables':>12}{'ratio':>7}")
    _cost("A command that works", _succeeds)
    _cost("An unknown name", _fails)


if __name__ == "__main__":
    main()
