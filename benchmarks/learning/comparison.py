"""Lets each kind of household live with its assistants, in one process or in several."""

import asyncio
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
import logging
import sys
import time

from house.simulator.household import Kind
from house.simulator.script import write_script

from .assistants import Assistant, ByVoice, Default, Jarvis
from .home import running_home
from .naive import Naive
from .results import Run
from .simulation import simulate

ASSISTANTS = {
    "plain": Assistant,
    "naive": Naive,
    "default": Default,
    "voice": ByVoice,
    "jarvis": Jarvis,
}
# No figure needs more.
DEFAULT_PLAN = {
    Kind.SATELLITES: ("plain", "naive", "default", "voice"),
    Kind.NO_HABITS: ("default",),
    Kind.SAYINGS: ("plain", "default"),
    Kind.MIXED: ("plain", "jarvis"),
}

type Plan = Mapping[Kind, Sequence[str]]
type Arms = dict[str, list[Run]]  # By the assistant's name.
type Comparison = dict[Kind, Arms]


def ours(arms: Arms) -> list[Run]:
    """Return the runs with the default installation, or else those with the Jarvis agent."""
    return arms.get(Default.name) or arms.get(Jarvis.name, [])


async def compare(seeds: range, days: int, plan: Plan) -> Comparison:
    """Let the same households live with each assistant."""
    comparison: Comparison = {kind: {} for kind in plan}
    async with running_home() as home:
        for kind, keys in plan.items():
            scripts = [write_script(seed, days, kind) for seed in seeds]
            for key in keys:
                start, assistant = time.process_time(), ASSISTANTS[key](home)
                comparison[kind][assistant.name] = await simulate(assistant, scripts)
                spent = time.process_time() - start
                print(f"{kind}, {assistant.name}: {spent:.0f} s of CPU", file=sys.stderr)
    return comparison


def compare_in_processes(seeds: range, days: int, plan: Plan, jobs: int) -> Comparison:
    """Split the seeds among processes, and join what they find."""
    work, jobs = partial(_work, days=days, plan=plan), min(jobs, len(seeds))
    if jobs == 1:
        return work(seeds)
    with ProcessPoolExecutor(jobs) as pool:
        parts = list(pool.map(work, [seeds[job::jobs] for job in range(jobs)]))
    return {
        kind: {
            name: sorted((run for part in parts for run in part[kind][name]), key=_seed)
            for name in arms
        }
        for kind, arms in parts[0].items()
    }


def _work(seeds: range, days: int, plan: Plan) -> Comparison:
    logging.basicConfig(level=logging.ERROR)
    # The built-in agent logs an error for talk that sounds like a delayed command.
    logging.getLogger("homeassistant.components.conversation.default_agent").addFilter(_is_news)
    return asyncio.run(compare(seeds, days, plan))


def _is_news(record: logging.LogRecord) -> bool:
    return "Intent not recognized" not in record.getMessage()


def _seed(run: Run) -> int:
    return run.script.household.seed
