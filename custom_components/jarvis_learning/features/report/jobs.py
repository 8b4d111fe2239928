"""Writes and delivers the self-report: every week, and on request."""

import asyncio
import logging
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...coordinator import LearningCoordinator
from ...core.record import DAY, HOUR, Timestamp
from ...learner import Learner
from ..notifications.engine import gather_evidence
from ..thresholds.engine import Analysis
from .engine import Draft, Report

_LOGGER = logging.getLogger(__name__)

REQUESTED_TIMEOUT = 30
WEEKLY_TIMEOUT = 90
"""Seconds that a model gets. Nobody waits for the weekly report, so a cold one may load."""
_NOTIFY_TIMEOUT = 30
_ALARM = "report"


def async_setup(coordinator: LearningCoordinator) -> None:
    """Start the weekly job once notify targets and models have had time to load."""
    job = WeeklyJob(coordinator)
    coordinator.config_entry.async_on_unload(async_at_started(coordinator.hass, job.start))


class WeeklyJob:
    """Writes the report that is owed, then waits for the next."""

    def __init__(self, coordinator: LearningCoordinator) -> None:
        """Wait for `start`."""
        self._coordinator = coordinator
        self._schedule = coordinator.learner.reports.schedule
        self._slot = self._configured_slot()
        self._task: asyncio.Task[None] | None = None

    @callback
    def start(self, _hass: HomeAssistant) -> None:
        """Make up a missed report, and follow the settings from now on."""
        self._slot = self._configured_slot()
        self._coordinator.env.reconfigured.connect(self._follow_settings)
        self._check()

    def _configured_slot(self) -> tuple[bool, str, str]:
        settings = self._coordinator.settings.self_report
        return settings.enabled, settings.day, settings.time

    def _follow_settings(self) -> None:
        if self._slot != (slot := self._configured_slot()):
            self._slot = slot
            self._schedule.settle()  # A time that has only just been chosen was not missed.
            self._check()

    def _check(self) -> None:
        coordinator, entry = self._coordinator, self._coordinator.config_entry
        # Looking every hour also catches a clock that was set, or a change of time zone.
        delay = min(self._schedule.seconds_to_next(), HOUR)
        coordinator.env.alarms.set(_ALARM, delay, self._check)
        due = self._schedule.owed(entry.created_at.timestamp())
        if due is not None and (self._task is None or self._task.done()):
            self._task = entry.async_create_background_task(
                coordinator.hass, self._async_write(due), "weekly report"
            )

    async def _async_write(self, due: Timestamp) -> None:
        coordinator = self._coordinator
        # The hour that begins when the report is due belongs to the next week.
        draft = coordinator.learner.reports.draft(due - 1, coordinator.house.language)
        worded = await _async_word(coordinator, draft, WEEKLY_TIMEOUT)
        # A week is an hour short when daylight saving begins, and a report may be a little late.
        weekly = coordinator.settings.adaptive_thresholds.analysis_interval_hours * HOUR >= DAY
        async with coordinator.storing() as learner:
            self._schedule.settle()
            report = _publish(learner, draft, worded, slack=2 * HOUR if weekly else 0)
        await _async_notify(coordinator, report)


async def async_generate(coordinator: LearningCoordinator, language: str) -> Report:
    """Write, store and deliver a report on the week up to now."""
    draft = coordinator.learner.reports.draft(coordinator.clock.now(), language)
    # A conversation that asks for a report would wait for the model, and the model for it.
    speaking = coordinator.observer.current_turn() is not None
    worded = None if speaking else await _async_word(coordinator, draft, REQUESTED_TIMEOUT)
    async with coordinator.storing() as learner:
        report = _publish(learner, draft, worded, slack=0)
    await _async_notify(coordinator, report)
    return report


def analyze(learner: Learner) -> Analysis:
    """Let the thresholds follow the reactions to notifications."""
    return learner.thresholds.analyze(gather_evidence(learner.notifications, learner.thresholds))


def _publish(learner: Learner, draft: Draft, worded: str | None, *, slack: float) -> Report:
    report = learner.reports.publish(draft, worded)
    if worded and report.text != worded:
        _LOGGER.info("The model's report did not keep to the figures, so the template is used")
    if learner.thresholds.is_due(slack):
        analyze(learner)
    return report


async def _async_word(coordinator: LearningCoordinator, draft: Draft, timeout: float) -> str | None:
    instructions = coordinator.env.phrases.say("report.instructions", draft.language)
    return await coordinator.models.async_generate(instructions, draft.text, timeout=timeout)


async def _async_notify(coordinator: LearningCoordinator, report: Report) -> None:
    if (target := coordinator.settings.self_report.notify) is None:
        return
    hass, action = coordinator.hass, target.partition(".")[2]
    data: dict[str, Any] = {
        "title": coordinator.env.phrases.say("report.title", report.language),
        "message": coordinator.item(coordinator.learner.reports.table, report)["text"],
    }
    if not hass.services.has_service("notify", action) and hass.states.get(target):
        action, data["entity_id"] = "send_message", target
    try:
        async with asyncio.timeout(_NOTIFY_TIMEOUT):
            await hass.services.async_call("notify", action, data, blocking=True)
    except Exception as err:  # The report stands, whatever a notifier raises.
        _LOGGER.warning("The report could not be sent to %s: %s", target, type(err).__name__)
        _LOGGER.debug("Sending the report failed", exc_info=err)
