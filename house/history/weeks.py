"""Plays the scenes in order, and returns what the trackers made of them."""

import asyncio
from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from typing import Any

from custom_components.jarvis_learning.core.simulation import Simulation
from custom_components.jarvis_learning.features.notifications.engine import gather_evidence
from custom_components.jarvis_learning.features.transfer import engine as transfer
from custom_components.jarvis_learning.learning.rules import RuleStatus

from ..engine import ZONE
from ..sim_house.plan import PEOPLE
from ..simulator.scene import Scene, starting_levels
from ..simulator.script import Wish, script_for
from .assistant import StagedHome
from .cast import HOUSEHOLD
from .incidents import INCIDENTS, NOTIFICATIONS, Incident, outage, question
from .stage import Stage

DAYS = 28
_SETTINGS = {"adaptive_thresholds": {"enabled": True}}

_REVIEW_DAY = 15
_SUNDAY, _REPORT_HOUR = 6, 19
_QUIET_SECONDS = 900
"""The last scene began this long ago, so that every window has closed."""


def simulate(now: float) -> dict[str, Any]:
    """Return the four weeks up to a time, as `import_data` takes them."""
    today = datetime.fromtimestamp(now, ZONE).replace(hour=0, minute=0, second=0, microsecond=0)
    first = today - timedelta(days=DAYS)
    stage = Stage(first.timestamp())
    stage.configure(**_SETTINGS)
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(_live(stage, first, now - _QUIET_SECONDS))
    stage.wait(now - stage.clock.now())
    stage.learner.simulation.put(Simulation(id="demo", time=now))
    people = {name: transfer.Identity(f"person.{name}", name.title()) for name in PEOPLE}
    return transfer.as_export(transfer.snapshot(stage.env), people, _SETTINGS, now)


async def _live(stage: Stage, first: datetime, end: float) -> None:
    """Play the household's wishes and the incidents in the order of time."""
    home, script = StagedHome(stage), script_for(Random(HOUSEHOLD.seed), HOUSEHOLD, DAYS + 1)
    plan: list[tuple[datetime, Wish | Incident]] = [
        (first + timedelta(days=wish.day - 1, seconds=wish.second), wish)
        for wish in script.wishes
        if wish.request.verb not in {"question", "unsupported"}  # The incidents have answers.
    ]
    plan += [
        (first + timedelta(days=day, hours=hour), incident)
        for day in range(DAYS + 1)
        for hour, incident in _day(stage, day, (first + timedelta(days=day)).weekday())
    ]
    for time, step in sorted(plan, key=lambda planned: planned[0]):
        if time.timestamp() > end:
            break
        await home.wait(time.timestamp() - home.now())
        if isinstance(step, Wish):
            home.tidy_up(starting_levels(step))
            await Scene(home, step).play()
        else:
            step(stage)
    await home.wait(end - home.now())
    outage(stage)


def _day(stage: Stage, day: int, weekday: int) -> Iterator[tuple[float, Incident]]:
    """Yield a day's incidents with their hours."""
    dice = stage.dice
    yield from ((dice.uniform(9, 22), scene) for scene, days in INCIDENTS if day in days)
    yield from ((dice.uniform(9, 22), question) for _ in range(2))
    yield from ((hour, scene) for scene, hour in NOTIFICATIONS)
    if day == _REVIEW_DAY:
        yield 21, _review
    if weekday == _SUNDAY and day > 3:
        yield _REPORT_HOUR, _report


def _review(stage: Stage) -> None:
    """Anna looks at the panel, and approves her own rules and what is proposed."""
    learner = stage.learner
    for rule in list(learner.rules.of("anna")):
        if not rule.commands:  # The demo needs her unknown name to go on failing.
            learner.rules.set_status(rule, RuleStatus.APPROVED)
    thresholds = learner.thresholds
    for proposal in thresholds.analyze(
        gather_evidence(learner.notifications, thresholds)
    ).proposals:
        thresholds.resolve(proposal, approve=True)


def _report(stage: Stage) -> None:
    reports = stage.learner.reports
    reports.publish(reports.draft(stage.clock.now() - 1, stage.house.language))
