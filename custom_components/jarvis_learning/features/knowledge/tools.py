"""Tools with which a model searches, remembers and passes on feedback, as the resolved person."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
import voluptuous as vol

from ...api.speaker import speaker_of
from ...const import DOMAIN
from ...coordinator import LearningCoordinator
from ...core.facts import MAX_TEXT_LENGTH, Speaker
from ..feedback.engine import FeedbackSource
from ..feedback.engine.records import rating_of
from .engine import Audience, Scope
from .remembering import LONGEST_NOTE, remember

_RESULTS = 3
_WRITES = llm.ToolAnnotations(read_only=False, destructive=False, idempotent=True, open_world=False)
_REMEMBERED = {
    "remembered": "Stored.",
    "proposed": "Stored. It will be used once an administrator has approved it.",
}
_NOT_REMEMBERED = {
    "switched_off": "An administrator has switched this note off.",
    "not_recording": "Learning is off, so nothing was stored.",
    "not_stored": f"Not stored. 'text' must be a sentence of up to {LONGEST_NOTE} characters.",
}


class _KnowledgeTool(llm.Tool):
    """Home Assistant does not check a tool's arguments, so each tool reads them warily."""

    integration = DOMAIN

    def __init__(self, coordinator: LearningCoordinator) -> None:
        self._coordinator = coordinator

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        coordinator = self._coordinator
        await coordinator.observer.async_settle()
        speaker = speaker_of(coordinator, llm_context)
        arguments: object = tool_input.tool_args
        language = coordinator.observer.language_of(llm_context.language)
        given = arguments if isinstance(arguments, Mapping) else {}
        return await self._async_run(speaker, given, language)

    @abstractmethod
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        """Do the tool's work."""


class SearchTool(_KnowledgeTool):
    """Searches what the speaker may be told."""

    name = f"{DOMAIN}__search_knowledge"
    description = "Search the household's manuals, notes, lessons and this speaker's preferences."
    parameters: Any = vol.Schema({vol.Required("query"): str})
    annotations = llm.ToolAnnotations(
        read_only=True, destructive=False, idempotent=True, open_world=False
    )

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        if not (query := _text(arguments, "query")):
            return _error("'query' must be a text.")
        coordinator, store = self._coordinator, self._coordinator.learner.knowledge
        turn = coordinator.observer.current_turn()
        agent_id = (turn.asked_agent or turn.agent_id) if turn else None
        audience = Audience(person=speaker.person, agent_id=agent_id, for_model=True)
        found, _ = await coordinator.library.async_search(query, audience, _RESULTS, live=True)
        store.usage.looked_up(speaker.person, [one.entry.id for one in found])
        return llm.ToolResult(
            data={
                "note": coordinator.env.phrases.say("knowledge.preamble", language),
                "results": [store.section.line(one.entry, language) for one in found],
            }
        )


class RememberTool(_KnowledgeTool):
    """Stores a note for the speaker, or proposes one for the household."""

    name = f"{DOMAIN}__remember"
    description = (
        "Store a lasting preference or fact, in the speaker's own words, when they ask you to"
        " remember it. Not for reminders."
    )
    parameters: Any = vol.Schema(
        {vol.Required("text"): str, vol.Optional("scope"): vol.In([*map(str, Scope)])}
    )
    annotations = _WRITES

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        scope = Scope.HOUSEHOLD if arguments.get("scope") == Scope.HOUSEHOLD else Scope.PERSON
        result = remember(self._coordinator, speaker.person, _text(arguments, "text"), scope)
        if result in _NOT_REMEMBERED:
            return _error(_NOT_REMEMBERED[result])
        return llm.ToolResult(data={"result": _REMEMBERED[result]})


class FeedbackTool(_KnowledgeTool):
    """Rates the speaker's previous turn."""

    name = f"{DOMAIN}__give_feedback"
    description = "Pass on the speaker's praise or criticism of your previous answer, or a wish."
    parameters: Any = vol.Schema(
        {vol.Required("rating"): vol.In(["up", "down"]), vol.Optional("comment"): str}
    )
    annotations = _WRITES

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        if (rating := rating_of(arguments.get("rating"))) is None:
            return _error("'rating' must be 'up' or 'down'.")
        with self._coordinator.changing() as learner:
            turn, comment = learner.feedback.turns.last(speaker), _text(arguments, "comment")
            feedback = learner.feedback.submit(
                speaker.person, rating, comment, turn, source=FeedbackSource.TOOL
            )
        if feedback is None:
            return _error("Feedback is off, so nothing was stored.")
        return llm.ToolResult(data={"result": "Stored."})


def _text(arguments: Mapping[str, Any], name: str) -> str:
    value = arguments.get(name)
    text = value.strip()[:MAX_TEXT_LENGTH] if isinstance(value, str) else ""
    return text.encode(errors="replace").decode()


def _error(text: str) -> llm.ToolResult:
    return llm.ToolResult(data={"error": "invalid_request", "error_text": text}, error=True)
