"""Writes and delivers the self-report: every week, and on request."""

import asyncio
import logging
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...core.record import DAY, HOUR, Timestamp
from ...runtime import Runtime
from .engine import Draft, Report
from .parts import ReportParts

_LOGGER = logging.getLogger(__name__)

REQUESTED_TIMEOUT = 30
WEEKLY_TIMEOUT = 90
"""Seconds that a model gets. Nobody waits for the weekly report, so a cold one may load."""
_NOTIFY_TIMEOUT = 30
_ALARM = "report"


def async_setup(runtime: Runtime, parts: ReportParts) -> None:
    """Start the weekly job once notify targets and models have had time to load."""
    job = WeeklyJob(runtime, parts)
    runtime.config_entry.async_on_unload(async_at_started(runtime.hass, job.start))


class WeeklyJob:
    """Writes the report that is owed, then waits for the next."""

    def __init__(self, runtime: Runtime, parts: ReportParts) -> None:
        """Wait for `start`."""
        self._runtime = runtime
        self._parts = parts
        self._schedule = parts.reports.schedule
        self._slot = self._configured_slot()
        self._task: asyncio.Task[None] | None = None

    @callback
    def start(self, _hass: HomeAssistant) -> None:
        """Make up a missed report, and follow the settings from now on."""
        self._slot = self._configured_slot()
        self._runtime.env.reconfigured.connect(self._follow_settings)
        self._check()

    def _configured_slot(self) -> tuple[bool, str, str]:
        settings = self._runtime.env.settings.self_report
        return settings.enabled, settings.day, settings.time

    def _follow_settings(self) -> None:
        if self._slot != (slot := self._configured_slot()):
            self._slot = slot
            self._schedule.settle()  # A time that has only just been chosen was not missed.
            self._check()

    def _check(self) -> None:
        runtime, entry = self._runtime, self._runtime.config_entry
        # Looking every hour also catches a clock that was set, or a change of time zone.
        delay = min(self._schedule.seconds_to_next(), HOUR)
        runtime.env.alarms.set(_ALARM, delay, self._check)
        due = self._schedule.owed(entry.created_at.timestamp())
        if due is not None and (self._task is None or self._task.done()):
            self._task = entry.async_create_background_task(
                runtime.hass, self._async_write(due), "weekly report"
            )

    async def _async_write(self, due: Timestamp) -> None:
        runtime, parts = self._runtime, self._parts
        # The hour that begins when the report is due belongs to the next week.
        draft = parts.reports.draft(due - 1, runtime.house.language)
        worded = await _async_word(runtime, draft, WEEKLY_TIMEOUT)
        # A week is an hour short when daylight saving begins, and a report may be a little late.
        weekly = runtime.env.settings.adaptive_thresholds.analysis_interval_hours * HOUR >= DAY
        async with runtime.storing():
            self._schedule.settle()
            report = parts.reports.publish(draft, worded)
            _follow_up(parts, report, worded, slack=2 * HOUR if weekly else 0)
        await _async_notify(runtime, parts, report)


async def async_generate(runtime: Runtime, parts: ReportParts, language: str) -> Report:
    """Write, store and deliver a report on the week up to now."""
    draft, worded = await _async_draft(runtime, parts, language)
    async with runtime.storing():
        report = parts.reports.publish(draft, worded, on_demand=True)
        _follow_up(parts, report, worded, slack=0)
    await _async_notify(runtime, parts, report)
    return report


async def async_generate_own(
    runtime: Runtime, parts: ReportParts, language: str, member: str | None
) -> Report:
    """Write a report that only a member gets. It is kept if they have a person."""
    draft, worded = await _async_draft(runtime, parts, language)
    if member is None or runtime.env.excludes_person(member):
        return parts.reports.write(draft, worded)
    async with runtime.storing():
        return parts.reports.publish(draft, worded, on_demand=True, member=member)


async def _async_draft(
    runtime: Runtime, parts: ReportParts, language: str
) -> tuple[Draft, str | None]:
    draft = parts.reports.draft(runtime.env.clock.now(), language)
    # A conversation that asks for a report would wait for the model, and the model for it.
    speaking = runtime.observer.current_turn() is not None
    return draft, None if speaking else await _async_word(runtime, draft, REQUESTED_TIMEOUT)


def _follow_up(parts: ReportParts, report: Report, worded: str | None, *, slack: float) -> None:
    if worded and report.text != worded:
        _LOGGER.info("The model's report did not keep to the figures, so the template is used")
    if parts.adapting.thresholds.is_due(slack):
        parts.adapting.analyze()


async def _async_word(runtime: Runtime, draft: Draft, timeout: float) -> str | None:
    await asyncio.sleep(0)  # Drafting has read whole stores, and publishing is still to come.
    instructions = runtime.env.phrases.say("report.instructions", draft.language)
    return await runtime.models.async_generate(instructions, draft.text, timeout=timeout)


async def _async_notify(runtime: Runtime, parts: ReportParts, report: Report) -> None:
    if (target := runtime.env.settings.self_report.notify) is None:
        return
    hass, action = runtime.hass, target.partition(".")[2]
    data: dict[str, Any] = {
        "title": runtime.env.phrases.say("report.title", report.language),
        "message": runtime.item(parts.reports.table, report)["text"],
    }
    if not hass.services.has_service("notify", action) and hass.states.get(target):
        action, data["entity_id"] = "send_message", target
    try:
        async with asyncio.timeout(_NOTIFY_TIMEOUT):
            await hass.services.async_call("notify", action, data, blocking=True)
    except Exception as err:  # The report stands, whatever a notifier raises.
        _LOGGER.warning("The report could not be sent to %s: %s", target, type(err).__name__)
        _LOGGER.debug("Sending the report failed", exc_info=err)
