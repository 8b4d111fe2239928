"""Compares plain Assist, a naive learner and the Jarvis agent in simulated households."""

import argparse
import asyncio
from pathlib import Path
import sys
import time

from .assistants import Assistant, Jarvis
from .figures import table
from .naive import Naive
from .script import write_script
from .simulation import Run, simulate

FIRST_TUNING_SEED = 1
FIRST_REPORTED_SEED = 1001  # Never tune on these.


def compare(seeds: range, days: int) -> dict[str, list[Run]]:
    """Let the same households live with each assistant, plain Assist first."""
    scripts = [write_script(seed, days) for seed in seeds]
    arms = {}
    for kind in (Assistant, Naive, Jarvis):
        start = time.process_time()
        arms[kind.name] = asyncio.run(simulate(kind, scripts))
        print(f"{kind.name}: {time.process_time() - start:.0f} s of CPU", file=sys.stderr)
    return arms


def print_table(arms: dict[str, list[Run]]) -> None:
    """Print the figures as Markdown."""
    columns = [dict(table(runs, arms[Assistant.name])) for runs in arms.values()]
    print("| Figure |", " | ".join(arms), "|")
    print("|---" * (len(arms) + 1) + "|")
    for figure in columns[0]:
        print("|", figure, "|", " | ".join(column[figure] for column in columns), "|")


def main() -> None:
    """Run the comparison that the arguments describe."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.learning", description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many households")
    parser.add_argument("--days", type=int, default=28)
    parser.add_argument("--tuning", action="store_true", help="use the seeds meant for tuning")
    parser.add_argument("--plot", type=Path, help="where to save the plot of mistakes by day")
    arguments = parser.parse_args()
    if min(arguments.seeds, arguments.days) < 1:
        parser.error("--seeds and --days must be at least 1")
    first = FIRST_TUNING_SEED if arguments.tuning else FIRST_REPORTED_SEED
    arms = compare(range(first, first + arguments.seeds), arguments.days)
    print_table(arms)
    if arguments.plot:
        from .plot import plot_mistakes

        plot_mistakes(arms, arguments.plot)


if __name__ == "__main__":
    main()
