"""The spoken self-report: sentences for the built-in agent, and a tool for LLM agents."""

from functools import partial
from typing import override

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
import probatio

from ...api.speaker import speaker_of
from ...const import DOMAIN
from ...coordinator import LearningCoordinator
from ...core.facts import Speaker
from ...language.phrasebook import Phrasebook
from .engine.spoken import SpokenReport

_OVERVIEW, _ABOUT_ME = _TOPICS = ("overview", "about_me")
_POLITE = {"en": "please", "de": "bitte"}


def async_setup(coordinator: LearningCoordinator) -> None:
    """Register our sentences. They have no wildcard, so they take no other sentence away."""
    manager = get_agent_manager(coordinator.hass)
    for (language, topic), sentences in _sentences(coordinator.env.phrases).items():
        respond = partial(_async_respond, coordinator, language, topic)
        coordinator.config_entry.async_on_unload(manager.register_trigger(sentences, respond))


def tools(coordinator: LearningCoordinator) -> list[llm.Tool]:
    """Return the tools for LLM agents."""
    return [SelfReportTool(coordinator)]


class SelfReportTool(llm.Tool):
    """Gives a model the answer that the built-in agent would speak."""

    name = f"{DOMAIN}__self_report"
    description = (
        "Your own learning figures and rules. Use for 'How are you learning?', 'Selbstbericht'"
        " (topic overview) and 'What have you learned about me?' (topic about_me)."
    )
    parameters = probatio.Schema({probatio.Optional("topic"): probatio.In(_TOPICS)})
    annotations = llm.ToolAnnotations(
        read_only=True, destructive=False, idempotent=True, open_world=False
    )
    integration = DOMAIN

    def __init__(self, coordinator: LearningCoordinator) -> None:
        """Answer from this coordinator."""
        self._coordinator = coordinator

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        coordinator = self._coordinator
        await coordinator.observer.async_settle()
        speaker = speaker_of(coordinator, llm_context)
        language = coordinator.observer.language_of(llm_context.language)
        # Arguments are not validated, and small models leave them out: then both parts are given.
        topics = [topic for topic in _TOPICS if topic == tool_input.tool_args.get("topic")]
        return llm.ToolResult(
            data={
                topic: _speak(coordinator, speaker, language, topic) for topic in topics or _TOPICS
            }
        )


async def _async_respond(
    coordinator: LearningCoordinator,
    language: str,
    topic: str,
    user_input: ConversationInput,
    _result: object,
) -> str:
    await coordinator.observer.async_settle()
    user_id = user_input.context.user_id
    speaker = coordinator.speaker(user_id, user_input.device_id, user_input.satellite_id)
    return _speak(coordinator, speaker, language, topic)


def _speak(coordinator: LearningCoordinator, speaker: Speaker, language: str, topic: str) -> str:
    learner = coordinator.learner
    spoken = SpokenReport(learner.env, learner.reports, learner.rules, speaker.person, language)
    return spoken.about_me() if topic == _ABOUT_ME else spoken.overview()


def _sentences(phrases: Phrasebook) -> dict[tuple[str, str], list[str]]:
    return {
        (language, topic): [
            f"[jarvis] [{please}] {sentence} [{please}]"
            for sentence in phrases.variants(f"report.ask_{topic}", language)
        ]
        for language, please in _POLITE.items()
        for topic in _TOPICS
    }
