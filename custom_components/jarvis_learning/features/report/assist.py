"""The spoken self-report: sentences for the built-in agent, and a tool for LLM agents."""

from collections.abc import Mapping
from functools import partial
from typing import Any, override

from homeassistant.components.conversation import ConversationInput
from homeassistant.helpers import llm
import probatio

from ...api.tools import LearningTool
from ...const import DOMAIN
from ...core.facts import Speaker
from ...language.phrasebook import Phrasebook
from ...observe.triggers import register_standing
from ...runtime import Runtime
from .engine.spoken import SpokenReport
from .parts import ReportParts

_OVERVIEW, _ABOUT_ME = _TOPICS = ("overview", "about_me")


def async_setup(runtime: Runtime, parts: ReportParts) -> None:
    """Register our sentences. They have no wildcard, so they take no other sentence away."""
    on_unload = runtime.config_entry.async_on_unload

    def register(language: str) -> None:
        for topic in _TOPICS:
            sentences = _sentences(runtime.env.phrases, language, topic)
            respond = partial(_async_respond, runtime, parts, language, topic)
            on_unload(register_standing(runtime.hass, sentences, respond))

    on_unload(runtime.house.languages.for_each(register))


class SelfReportTool(LearningTool[ReportParts]):
    """Gives a model the answer that the built-in agent would speak."""

    name = f"{DOMAIN}__self_report"
    description = "What you learned."
    parameters = probatio.Schema({probatio.Optional("topic"): probatio.In(_TOPICS)})

    @override
    def has_use_for(self, speaker: Speaker) -> bool:
        parts, now = self._parts, self._runtime.env.clock.now()
        has_rules = any(parts.rules.of(owner) for owner in (None, speaker.person))
        return has_rules or parts.reports.week(now)[0].actions > 0

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        # Small models leave the argument out: then both parts are given.
        topics = [topic for topic in _TOPICS if topic == arguments.get("topic")] or _TOPICS
        speak = partial(_speak, self._runtime, self._parts, speaker, language)
        return llm.ToolResult(data={topic: speak(topic) for topic in topics})


async def _async_respond(
    runtime: Runtime,
    parts: ReportParts,
    language: str,
    topic: str,
    user_input: ConversationInput,
    _result: object,
) -> str:
    await runtime.observer.async_settle()
    user_id = user_input.context.user_id
    speaker = runtime.speaker(user_id, user_input.device_id, user_input.satellite_id)
    return _speak(runtime, parts, speaker, language, topic)


def _speak(
    runtime: Runtime, parts: ReportParts, speaker: Speaker, language: str, topic: str
) -> str:
    spoken = SpokenReport(runtime.env, parts.reports, parts.rules, speaker.person, language)
    return spoken.about_me() if topic == _ABOUT_ME else spoken.overview()


def _sentences(phrases: Phrasebook, language: str, topic: str) -> list[str]:
    return [
        f"[jarvis] [{please}] {sentence} [{please}]"
        for please in phrases.variants("report.please", language)
        for sentence in phrases.variants(f"report.ask_{topic}", language)
    ]
