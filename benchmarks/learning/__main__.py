"""Compares plain Assist, a naive learner and the integration in simulated households."""

import argparse
import asyncio
from collections.abc import Iterable
import logging
from pathlib import Path
import sys

from house.simulator.household import Kind

from .assistants import Assistant
from .comparison import ASSISTANTS, DEFAULT_PLAN, Arms, Comparison, compare_in_processes, ours
from .explain import explain
from .figures import table
from .phrases import phrase_table
from .targets import blame_table, target_table
from .with_model import measure, print_trials

FIRST_TUNING_SEED = 1
FIRST_REPORTED_SEED = 2001  # Never tune on these.


def print_figures(comparison: Comparison) -> None:
    """Print the figures as Markdown."""
    if targets := [*target_table(comparison), *phrase_table(comparison)]:
        _print_table("Targets", ("Figure", "Result", "Target"), targets)
    for kind, arms in comparison.items():
        _print_table(f"Households: {kind}", ("Figure", *arms), _side_by_side(arms))
    if runs := ours(comparison.get(Kind.NO_HABITS, {})):
        head = ("What followed", "Judged negative or partial", "Reasons")
        _print_table("Right actions in households with no habits", head, blame_table(runs))


def _side_by_side(arms: Arms) -> list[list[str]]:
    columns = [dict(table(runs, arms.get(Assistant.name, []))) for runs in arms.values()]
    return [[figure, *(column[figure] for column in columns)] for figure in columns[0]]


def _print_table(title: str, head: tuple[str, ...], rows: Iterable[Iterable[str]]) -> None:
    print(f"\n## {title}\n\n|", " | ".join(head), "|")
    print("|---" * len(head) + "|")
    for row in rows:
        print("|", " | ".join(row), "|")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.learning", description=__doc__)
    parser.add_argument("--seeds", type=_positive, default=20, help="households of each kind")
    parser.add_argument("--days", type=_positive, default=28)
    parser.add_argument("--tuning", action="store_true", help="use the seeds meant for tuning")
    parser.add_argument("--plot", type=Path, help="where to plot the first kind's mistakes by day")
    parser.add_argument("--households", nargs="+", choices=list(map(str, Kind)), default=list(Kind))
    parser.add_argument(
        "--assistants", nargs="+", choices=ASSISTANTS, help="default: those that a figure needs"
    )
    parser.add_argument("--jobs", type=_positive, default=1, help="how many processes")
    parser.add_argument(
        "--explain",
        action="store_true",
        help="list the integration's false rules, actions made wrong and repeat mistakes",
    )
    short = parser.add_argument_group("the short version, with a model")
    short.add_argument("--ollama", nargs=2, metavar=("URL", "MODEL"))
    short.add_argument("--wishes", type=_positive, default=20, help="each is asked in every arm")
    short.add_argument("--minutes", type=_positive, default=30, help="stop asking after this long")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number of at least 1")
    return int(text)


def main() -> None:
    """Run the comparison that the arguments describe."""
    arguments = _parser().parse_args()
    logging.basicConfig(level=logging.ERROR)
    first = FIRST_TUNING_SEED if arguments.tuning else FIRST_REPORTED_SEED
    if arguments.ollama:
        run = measure(*arguments.ollama, first, arguments.wishes, arguments.minutes)
        try:
            print_trials(asyncio.run(run))
        except ConnectionError as error:
            sys.exit(str(error))
        return
    plan = {Kind(kind): arguments.assistants or DEFAULT_PLAN[kind] for kind in arguments.households}
    seeds = range(first, first + arguments.seeds)
    comparison = compare_in_processes(seeds, arguments.days, plan, arguments.jobs)
    if arguments.explain:
        for run in (run for arms in comparison.values() for run in ours(arms)):
            print(*explain(run), sep="\n")
    print_figures(comparison)
    if arguments.plot:
        from .plot import plot_mistakes

        plot_mistakes(next(iter(comparison.values())), arguments.plot)


if __name__ == "__main__":
    main()
