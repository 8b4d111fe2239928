"""Says of each voice assistant whether it is observed, prompted and acted in, and why not."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from homeassistant.components import conversation

from ...acting.agent import configured_agents
from ...acting.agent.fresh_context import uses_assist
from ...acting.agent.pipelines import all_pipelines, own_agent_id
from ...learning.prompt_delivery import PromptDelivery
from ...observe.core_names import Ability, works
from ...runtime import Runtime

if TYPE_CHECKING:
    from homeassistant.components.assist_pipeline import Pipeline

_BUILT_IN = conversation.HOME_ASSISTANT_AGENT


class Works(StrEnum):
    """How far something works. Of several limits, the one that comes first here decides."""

    NOT_NEEDED = "not_needed"
    NO = "no"
    PARTLY = "partly"
    YES = "yes"


type _Limits = Iterator[tuple[Works, str]]
"""What is left of an ability, and the reason, for which the panel has a text and a remedy."""


def assistants(runtime: Runtime, delivery: PromptDelivery) -> list[dict[str, Any]]:
    """Return each pipeline with what works in it."""
    return [_Assistant(runtime, delivery, one).item() for one in all_pipelines(runtime.hass)]


class _Assistant:
    def __init__(self, runtime: Runtime, delivery: PromptDelivery, pipeline: Pipeline) -> None:
        self._runtime, self._delivery, self._pipeline = runtime, delivery, pipeline
        self._settings = runtime.env.settings
        self._agent_id = pipeline.conversation_engine
        self._is_ours = self._agent_id == own_agent_id(runtime.hass)
        self._answering = configured_agents(runtime.env) if self._is_ours else [self._agent_id]
        # An agent that takes every language is asked in the pipeline's.
        asked = pipeline.conversation_language
        self._language = asked if asked != "*" else pipeline.stt_language or pipeline.language
        self._is_readable = runtime.house.languages.has_words(self._language)

    def item(self) -> dict[str, Any]:
        abilities = {
            "observed": self._observed(),
            "prompted": self._prompted(),
            "acted_in": self._acted_in(),
        }
        gone = [(Works.NO, "agent_gone")] if self._agent(self._agent_id) is None else []
        return {
            "id": self._pipeline.id,
            "name": self._pipeline.name,
            "language": self._language,
            "agent_id": self._agent_id,
            "agent": self._agent_name(),
            **{name: _verdict(gone or limits) for name, limits in abilities.items()},
        }

    def _observed(self) -> _Limits:
        if not self._runtime.env.recording:
            yield Works.NO, "learning_off"
        if not works(Ability.LEARNING):
            yield Works.NO, "core_changed"
        elif not works(Ability.LOCAL_LEARNING):
            yield Works.PARTLY, "core_changed"
        if not self._is_readable:
            yield Works.PARTLY, "language_unread"

    def _prompted(self) -> _Limits:
        if self._answering == [_BUILT_IN]:
            yield Works.NOT_NEEDED, "built_in"
            return
        # The Jarvis agent hands the prompt to the agent behind it by itself.
        if not self._is_ours:
            if not uses_assist(self._agent(self._agent_id)):
                yield Works.NO, "no_assist_api"
            elif self._agent_id in self._delivery.agents():
                yield Works.NO, "prompt_unread"
        if not self._settings.correction_memory.enabled:
            yield Works.PARTLY, "rules_off"

    def _acted_in(self) -> _Limits:
        is_local_first = self._pipeline.prefer_local_intents
        if not self._settings.acting.enabled:
            if not self._is_ours:
                yield Works.NO, "acting_off"
            elif is_local_first:
                yield Works.PARTLY, "bypassed"
        needed = [Ability.AGENT_ANSWERS] if self._is_ours else [Ability.CORRECTIONS, Ability.RULES]
        if not all(left := [works(ability) for ability in needed]):
            yield Works.PARTLY if any(left) else Works.NO, "core_changed"
        if not self._is_readable:
            yield Works.PARTLY, "language_unread"
        if not self._settings.correction_memory.enabled:
            yield Works.PARTLY, "rules_off"
        if self._is_ours:
            if any(self._agent(agent_id) is None for agent_id in self._answering):
                yield Works.PARTLY, "agent_behind_gone"
        elif not (
            self._agent_id == _BUILT_IN
            or is_local_first
            or uses_assist(self._agent(self._agent_id))
        ):
            yield Works.PARTLY, "no_assist_api"  # It calls no intent that a rule could complete.

    def _agent(self, agent_id: str) -> object | None:
        return conversation.async_get_agent(self._runtime.hass, agent_id)

    def _agent_name(self) -> str:
        hass = self._runtime.hass
        if state := hass.states.get(self._agent_id):
            return state.name
        # An agent that is no entity goes by the id of its config entry.
        entry = hass.config_entries.async_get_entry(self._agent_id)
        return entry.title if entry else self._agent_id


def _verdict(limits: Iterable[tuple[Works, str]]) -> dict[str, Any]:
    found = list(limits)
    least = min((left for left, _ in found), key=list(Works).index, default=Works.YES)
    return {"works": least.value, "reasons": [reason for _, reason in found]}
