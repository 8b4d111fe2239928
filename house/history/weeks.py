"""Plays the scenes in order, and returns what the trackers made of them."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from custom_components.jarvis_learning.core.settings import ThresholdSettings
from custom_components.jarvis_learning.core.simulation import Simulation
from custom_components.jarvis_learning.features.notifications.engine import gather_evidence
from custom_components.jarvis_learning.features.transfer import engine as transfer
from custom_components.jarvis_learning.learning.rules import RuleStatus

from ..engine import ZONE
from ..sim_house.plan import PEOPLE
from .cast import HABITS
from .incidents import INCIDENTS, NOTIFICATIONS, Scene, outage, question
from .stage import Stage

DAYS = 28
_SETTINGS = {"adaptive_thresholds": {"enabled": True}}

_REVIEW_DAY = 15
_SUNDAY, _REPORT_HOUR = 6, 19
_QUIET_SECONDS = 600
"""The last scene is this long ago, so that every window has closed."""


def simulate(now: float) -> dict[str, Any]:
    """Return the four weeks up to a time, as `import_data` takes them."""
    today = datetime.fromtimestamp(now, ZONE).replace(hour=0, minute=0, second=0, microsecond=0)
    first = today - timedelta(days=DAYS)
    stage = Stage(first.timestamp())
    stage.learner.configure(
        replace(stage.env.settings, adaptive_thresholds=ThresholdSettings(True))
    )
    scenes = [
        ((first + timedelta(days=day, hours=hour)).timestamp(), scene)
        for day in range(DAYS + 1)
        for hour, scene in _day(stage, day, (first + timedelta(days=day)).weekday())
    ]
    end = now - _QUIET_SECONDS
    for time, scene in sorted([*scenes, (end, outage)], key=lambda planned: planned[0]):
        if time <= end:
            stage.wait(max(time - stage.clock.now(), 0))
            scene(stage)
    stage.wait(now - stage.clock.now())
    stage.learner.simulation.put(Simulation(id="demo", time=now))
    people = {name: transfer.Identity(f"person.{name}", name.title()) for name in PEOPLE}
    return transfer.as_export(transfer.snapshot(stage.env), people, _SETTINGS, now)


def _day(stage: Stage, day: int, weekday: int) -> Iterator[tuple[float, Scene]]:
    """Yield a day's scenes with their hours."""
    dice = stage.dice
    for habit in HABITS:
        if day in habit.days and stage.chance(habit.share):
            yield habit.hour + dice.uniform(-0.2, 0.2), habit.play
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
        learner.rules.set_status(rule, RuleStatus.APPROVED)
    thresholds = learner.thresholds
    for proposal in thresholds.analyze(
        gather_evidence(learner.notifications, thresholds)
    ).proposals:
        thresholds.resolve(proposal, approve=True)


def _report(stage: Stage) -> None:
    reports = stage.learner.reports
    reports.publish(reports.draft(stage.clock.now() - 1, stage.house.language))
