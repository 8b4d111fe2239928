"""Compares plain Assist, a naive learner and the Jarvis agent in simulated households."""

import argparse
import asyncio
import logging
from pathlib import Path
import sys
import time

from .assistants import Assistant, Jarvis
from .figures import table
from .home import running_home
from .naive import Naive
from .script import write_script
from .simulation import Run, simulate
from .with_model import measure, print_trials

FIRST_TUNING_SEED = 1
FIRST_REPORTED_SEED = 1001  # Never tune on these.


async def compare(seeds: range, days: int) -> dict[str, list[Run]]:
    """Let the same households live with each assistant, plain Assist first."""
    scripts = [write_script(seed, days) for seed in seeds]
    arms = {}
    async with running_home() as home:
        for kind in (Assistant, Naive, Jarvis):
            start = time.process_time()
            arms[kind.name] = await simulate(kind(home), scripts)
            print(f"{kind.name}: {time.process_time() - start:.0f} s of CPU", file=sys.stderr)
    return arms


def print_table(arms: dict[str, list[Run]]) -> None:
    """Print the figures as Markdown."""
    columns = [dict(table(runs, arms[Assistant.name])) for runs in arms.values()]
    print("| Figure |", " | ".join(arms), "|")
    print("|---" * (len(arms) + 1) + "|")
    for figure in columns[0]:
        print("|", figure, "|", " | ".join(column[figure] for column in columns), "|")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.learning", description=__doc__)
    parser.add_argument("--seeds", type=_positive, default=20, help="how many households")
    parser.add_argument("--days", type=_positive, default=28)
    parser.add_argument("--tuning", action="store_true", help="use the seeds meant for tuning")
    parser.add_argument("--plot", type=Path, help="where to save the plot of mistakes by day")
    short = parser.add_argument_group("the short version, with a model")
    short.add_argument("--ollama", nargs=2, metavar=("URL", "MODEL"))
    short.add_argument("--wishes", type=_positive, default=20, help="each is asked twice")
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
    arms = asyncio.run(compare(range(first, first + arguments.seeds), arguments.days))
    print_table(arms)
    if arguments.plot:
        from .plot import plot_mistakes

        plot_mistakes(arms, arguments.plot)


if __name__ == "__main__":
    main()
