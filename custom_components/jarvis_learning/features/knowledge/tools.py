"""Tools with which a model searches and remembers, as the resolved person."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.helpers import llm
import voluptuous as vol

from ...acting.teaching.notes import LONGEST_NOTE, remember, result_of
from ...api.tools import WRITES, LearningTool, refusal, text_argument
from ...const import DOMAIN
from ...core.facts import Speaker
from ...language.escaping import quoted
from .engine import Audience, Scope
from .parts import KnowledgeParts

_RESULTS = 3
_REMEMBERED = {
    "remembered": "Stored.",
    "repeat": "This very text was stored already.",
    "proposed": "Stored. It will be used once an administrator has approved it.",
}
_REPLACES = "Tell the user that it replaces {texts}, which can be restored in the panel."
_NOT_REMEMBERED = {
    "switched_off": "An administrator has switched this note off.",
    "not_recording": "Learning is off, so nothing was stored.",
    "not_stored": f"Not stored. 'text' must be a sentence of up to {LONGEST_NOTE} characters.",
}


class SearchTool(LearningTool[KnowledgeParts]):
    """Searches what the speaker may be told."""

    name = f"{DOMAIN}__search_knowledge"
    description = "Search manuals and notes."
    parameters: Any = vol.Schema({vol.Required("query"): str})

    @override
    def has_use_for(self, speaker: Speaker) -> bool:
        store, audience = self._parts.store, self._audience(speaker)
        return store.has_texts and any(store.catalog.admits(audience, e) for e in store.table)

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        if not (query := text_argument(arguments, "query")):
            return refusal("'query' must be a text.")
        store = self._parts.store
        audience = self._audience(speaker)
        found, _ = await self._parts.library.async_search(query, audience, _RESULTS, live=True)
        store.usage.looked_up(speaker.person, [one.entry.id for one in found])
        lines = [store.section.line(one.entry, language, whole=True) for one in found]
        note = store.section.preamble(lines, language)
        return llm.ToolResult(data={"note": note, "results": list(lines)})

    def _audience(self, speaker: Speaker) -> Audience:
        turn = self._runtime.observer.current_turn()
        agent_id = (turn.asked_agent or turn.agent_id) if turn else None
        return Audience(person=speaker.person, agent_id=agent_id, for_model=True)


class RememberTool(LearningTool[KnowledgeParts]):
    """Stores a note for the speaker, or proposes one for the household."""

    name = f"{DOMAIN}__remember"
    description = "Save a fact when asked."
    parameters: Any = vol.Schema(
        {vol.Required("text"): str, vol.Optional("scope"): vol.In([*map(str, Scope)])}
    )
    annotations = WRITES

    @override
    def has_use_for(self, speaker: Speaker) -> bool:
        return self._runtime.env.may_record(speaker.person)

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        scope = Scope.HOUSEHOLD if arguments.get("scope") == Scope.HOUSEHOLD else Scope.PERSON
        text = text_argument(arguments, "text")
        stored = remember(self._runtime, self._parts.store, speaker.person, text, scope)
        if isinstance(stored, str) or result_of(stored) in _NOT_REMEMBERED:
            return refusal(_NOT_REMEMBERED[result_of(stored)])
        said = _REMEMBERED[result_of(stored)]
        if texts := ", ".join(quoted(old.text, None) for old in stored.replaced):
            said += " " + _REPLACES.format(texts=texts)
        return llm.ToolResult(data={"result": said})
