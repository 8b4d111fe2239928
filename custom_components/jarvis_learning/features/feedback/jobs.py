"""Triages negative feedback in the background: by a model if there is one, else by rules."""

import asyncio

from homeassistant.core import callback
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...runtime import Runtime
from .engine import Feedback, FeedbackStatus, Triage
from .engine.records import Judge
from .engine.triage import SCHEMA, by_rules, case_for_model, from_model
from .parts import FeedbackParts

DELAY = 2.0
"""Lets the reply be spoken first, and a comment follow its thumbs-down."""
MODEL_TIMEOUT = 60.0

_BUSY: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_triage")


@callback
def async_setup(runtime: Runtime, parts: FeedbackParts) -> None:
    """Triage what is pending, now and whenever more comes."""
    hass, entry, env = runtime.hass, runtime.config_entry, runtime.env
    feedback = parts.tracker
    hass.data[_BUSY] = asyncio.Lock()

    def run() -> None:
        entry.async_create_background_task(hass, async_triage_pending(runtime, parts), "triage")

    def follow(_old: Feedback | None, new: Feedback | None) -> None:
        if new and new.status is FeedbackStatus.PENDING:
            env.alarms.set("triage", DELAY, run)

    def resume() -> None:
        if feedback.pending():
            env.alarms.set("triage", DELAY, run)

    entry.async_on_unload(feedback.table.changed.connect(follow))
    entry.async_on_unload(env.ledger.restored.connect(resume))
    resume()


async def async_triage_pending(runtime: Runtime, parts: FeedbackParts) -> None:
    """Triage all that is pending. Once the model has let its time run out, rules do the rest."""
    loop, words, ask = runtime.hass.loop, runtime.env.reader.words, True
    async with runtime.hass.data[_BUSY]:
        for feedback in parts.tracker.pending():
            deadline = loop.time() + MODEL_TIMEOUT
            triage = await _async_ask_model(runtime, feedback) if ask else None
            ask = ask and loop.time() < deadline
            with runtime.changing():
                parts.tracker.apply(feedback, triage or by_rules(feedback, words))
            await asyncio.sleep(0)


async def async_triage_one(runtime: Runtime, parts: FeedbackParts, feedback_id: str) -> None:
    """Triage a pending item, or give a model a go at one that only the rules have judged."""
    tracker, words = parts.tracker, runtime.env.reader.words
    async with runtime.hass.data[_BUSY]:
        if (stored := tracker.table.get(feedback_id)) is None:
            return
        feedback, triage = tracker.with_words(stored), None
        if feedback.status is FeedbackStatus.PENDING:
            triage = await _async_ask_model(runtime, feedback) or by_rules(feedback, words)
        elif feedback.triaged_by is Judge.RULES and not feedback.reviewed:
            triage = await _async_ask_model(runtime, feedback)
        if triage:
            with runtime.changing():
                tracker.apply(feedback, triage)


async def _async_ask_model(runtime: Runtime, feedback: Feedback) -> Triage | None:
    if not feedback.words:
        return None
    answer = await runtime.models.async_generate(
        runtime.env.phrases.say("feedback.triage_instructions", feedback.language),
        case_for_model(feedback),
        schema=SCHEMA,
        timeout=MODEL_TIMEOUT,
    )
    return from_model(feedback, answer, runtime.env.reader.words)
