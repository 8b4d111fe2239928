"""Every name of Home Assistant that we use although it is not public, and what needs it.

Nothing here is imported, so a release without a name still loads us. `probe` looks for the names
while the entry is set up; a conversation only asks `works`. docs/core-names.md explains each name.
"""

# ruff: noqa: SLF001

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum, auto
import sys
from typing import Any, NewType, cast

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import IntentResponse


class Ability(StrEnum):
    """Something that is off while a name that it needs is missing."""

    LEARNING = auto()
    LOCAL_LEARNING = auto()
    OTHER_LANGUAGES = auto()
    CORRECTIONS = auto()
    RULES = auto()
    AGENT_ANSWERS = auto()
    LOCAL_FIRST = auto()
    PHRASES = auto()
    OWN_SENTENCES = auto()
    FIXES = auto()
    LOOSE_FIXES = auto()
    BUTTONS = auto()
    SCRIPTS = auto()
    EXPOSURE_CHANGES = auto()
    PIPELINE_CHANGES = auto()


@dataclass(frozen=True, slots=True)
class PrivateName:
    """An attribute of a module or an object, or a key of `hass.data`."""

    holder: str
    name: str
    abilities: tuple[Ability, ...]
    component: str | None = None
    """The optional integration that has it. While that is not loaded, nothing is missing."""

    def __str__(self) -> str:
        """Return it as it is written in code."""
        is_key = self.holder == _DATA
        return f"{_DATA}['{self.name}']" if is_key else f"{self.holder}.{self.name}"


Trace = NewType("Trace", object)
type Answer = Callable[[conversation.ConversationInput, RecognizeResult], Awaitable[str]]

PIPELINES, _AUTOMATION, _SCRIPT = "assist_pipeline", "automation", "script"
_DATA = "hass.data"
_CHAT_LOG, _CONST, _TRACE = "conversation.chat_log", "conversation.const", "conversation.trace"
_MANAGER, _EXPOSED = "conversation.agent_manager", "homeassistant.exposed_entities"
_EXPOSED_MODULE = f"homeassistant.components.{_EXPOSED}"

_ACTING = (Ability.CORRECTIONS, Ability.RULES, Ability.AGENT_ANSWERS, Ability.PHRASES)
# Without a turn, nothing tells a person from an automation, or what was done already.
_TURNS = (Ability.LEARNING, *_ACTING)
_TRIGGERS = (Ability.CORRECTIONS, Ability.OWN_SENTENCES)
_PIPELINE_RUNS = (Ability.LOCAL_LEARNING, Ability.CORRECTIONS)

NAMES = (
    PrivateName(_CHAT_LOG, "async_subscribe_chat_logs", _TURNS),
    PrivateName(_CHAT_LOG, "current_chat_log", _TURNS),
    PrivateName(_CHAT_LOG, "DATA_CHAT_LOGS", (Ability.CORRECTIONS,)),
    PrivateName("ChatLogEventType", "CREATED", _TURNS),
    PrivateName("ChatLogEventType", "DELETED", _TURNS),
    PrivateName(_CONST, "METADATA_CUSTOM_SENTENCE", _ACTING),
    PrivateName(_TRACE, "_current_trace", _TURNS),
    PrivateName("ConversationTrace", "_events", _TURNS),
    PrivateName("ConversationTrace", "_result", _TURNS),
    PrivateName("ConversationTrace", "_error", _TURNS),
    PrivateName("ChatLog", "llm_input_provided_index", _TURNS),
    PrivateName("conversation", "async_handle_intents", (*_ACTING, Ability.LOCAL_FIRST)),
    PrivateName("conversation", "async_handle_sentence_triggers", (Ability.AGENT_ANSWERS,)),
    PrivateName(_MANAGER, "get_agent_manager", _TRIGGERS),
    PrivateName("AgentManager", "register_trigger", _TRIGGERS),
    PrivateName(
        "DefaultAgent", "async_recognize_sentence_trigger", (Ability.CORRECTIONS, Ability.PHRASES)
    ),
    PrivateName("DefaultAgent", "async_debug_recognize", (Ability.FIXES,)),
    PrivateName("DefaultAgent", "_intent_cache", (Ability.OTHER_LANGUAGES,)),
    PrivateName("DefaultAgent", "_gazetteer", (Ability.LOOSE_FIXES,)),
    PrivateName(_EXPOSED, "async_should_expose", (*_TURNS, Ability.FIXES)),
    PrivateName(_EXPOSED, "async_expose_entity", (Ability.FIXES,)),
    PrivateName(_EXPOSED, "async_listen_entity_updates", (Ability.EXPOSURE_CHANGES,)),
    PrivateName(_DATA, PIPELINES, (*_PIPELINE_RUNS, Ability.PIPELINE_CHANGES), PIPELINES),
    PrivateName("PipelineData", "pipeline_debug", _PIPELINE_RUNS, PIPELINES),
    PrivateName("PipelineData", "pipeline_store", (Ability.PIPELINE_CHANGES,), PIPELINES),
    PrivateName(_DATA, _AUTOMATION, (Ability.BUTTONS,), _AUTOMATION),
    PrivateName("AutomationEntity", "raw_config", (Ability.BUTTONS,), _AUTOMATION),
    PrivateName(_SCRIPT, "entities_in_script", (Ability.SCRIPTS,), _SCRIPT),
)

# Where to look, for a holder that is no module. There may be no automation to look at.
_OBJECTS: Mapping[str, Callable[[HomeAssistant], Sequence[Any]]] = {
    _DATA: lambda hass: [hass.data],
    "ConversationTrace": lambda _: [_module(_TRACE).ConversationTrace()],
    "ChatLogEventType": lambda _: [_module(_CONST).ChatLogEventType],
    "ChatLog": lambda hass: [conversation.ChatLog(hass, "")],
    "AgentManager": lambda hass: [_module(_MANAGER).get_agent_manager(hass)],
    "DefaultAgent": lambda hass: [_default_agent(hass)],
    "PipelineData": lambda hass: [hass.data.get(PIPELINES)],
    "AutomationEntity": lambda hass: list(_automations(hass).entities)[:1],
}

_missing: list[PrivateName] = []
_off: set[Ability] = set()


def probe(hass: HomeAssistant) -> None:
    """Look for every name, and switch off what needs one that is missing."""
    _missing[:] = [name for name in NAMES if _is_missing(hass, name)]
    _off.clear()
    _off.update(ability for name in _missing for ability in name.abilities)


def missing() -> list[PrivateName]:
    """Return the names that the last probe did not find."""
    return list(_missing)


def works(ability: Ability) -> bool:
    """Tell whether this release has all that an ability needs."""
    return ability not in _off


def holders(hass: HomeAssistant, name: PrivateName) -> Sequence[Any]:
    """Return what should have a name."""
    return _OBJECTS[name.holder](hass) if name.holder in _OBJECTS else [_module(name.holder)]


def _is_missing(hass: HomeAssistant, name: PrivateName) -> bool:
    if name.component and name.component not in hass.config.components:
        return False
    if name.holder == _DATA:
        return hass.data.get(name.name) is None
    try:
        return not all(hasattr(holder, name.name) for holder in holders(hass, name))
    except Exception:  # noqa: BLE001 - A changed holder may fail in any way.
        return True


def _module(path: str) -> Any:
    return sys.modules[f"homeassistant.components.{path}"]


def _default_agent(hass: HomeAssistant) -> Any:
    return conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)


def _automations(hass: HomeAssistant) -> Any:
    return hass.data.get(_AUTOMATION)


def _nothing() -> None:
    """End what never began."""


def subscribe_chat_logs(
    hass: HomeAssistant, hear: Callable[[str, str, Any], None]
) -> Callable[[], None]:
    """Report each chat log event: its conversation, its kind and its data."""
    if not works(Ability.LEARNING):
        return _nothing
    return cast(Callable[[], None], _module(_CHAT_LOG).async_subscribe_chat_logs(hass, hear))


def is_creation(kind: str) -> bool:
    """Tell the event of a new chat log."""
    return kind is _module(_CONST).ChatLogEventType.CREATED


def is_deletion(kind: str) -> bool:
    """Tell the event of a conversation's end."""
    return kind is _module(_CONST).ChatLogEventType.DELETED


def chat_log_variable() -> ContextVar[conversation.ChatLog | None]:
    """Return the variable that holds a task's open chat log."""
    return cast("ContextVar[Any]", _module(_CHAT_LOG).current_chat_log)


def stored_chat_log(hass: HomeAssistant, conversation_id: str) -> conversation.ChatLog | None:
    """Return a conversation's chat log as its last turn left it."""
    logs: dict[str, conversation.ChatLog] = hass.data.get(_module(_CHAT_LOG).DATA_CHAT_LOGS, {})
    return logs.get(conversation_id)


def prompted_at(chat_log: conversation.ChatLog) -> int:
    """Return how long a chat log was when a model was last given its prompt."""
    return chat_log.llm_input_provided_index


def current_trace() -> Trace | None:
    """Return the trace of the request being processed."""
    return _module(_TRACE)._current_trace.get() if works(Ability.LEARNING) else None


def request_of(trace: Any) -> dict[str, Any]:
    """Return the `ConversationInput` that a trace began with, as a mapping."""
    return (trace._events[0].data or {}) if trace._events else {}


def result_of(trace: Any) -> dict[str, Any]:
    """Return the agent's result, as a mapping; empty until there is one."""
    return trace._result or {}


def error_of(trace: Any) -> BaseException | None:
    """Return the exception that ended a trace."""
    return trace._error or None


def register_trigger(
    hass: HomeAssistant, sentences: Sequence[str], answer: Answer
) -> Callable[[], None]:
    """Have sentences answered ahead of any agent, and return the function that ends this."""
    if not works(Ability.OWN_SENTENCES):
        return _nothing
    manager = _module(_MANAGER).get_agent_manager(hass)
    return cast(Callable[[], None], manager.register_trigger(sentences, answer))


async def async_has_trigger(hass: HomeAssistant, given: conversation.ConversationInput) -> bool:
    """Tell whether a sentence trigger has these words. In doubt, it has. It waits for nothing."""
    if not works(Ability.PHRASES):
        return True
    return await _default_agent(hass).async_recognize_sentence_trigger(given) is not None


async def async_run_triggers(
    hass: HomeAssistant, given: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> str | None:
    """Run the sentence triggers that have these words, and return their answer."""
    run = getattr(conversation, "async_handle_sentence_triggers", None)
    return await run(hass, given, chat_log) if run else None


async def async_run_intent(
    hass: HomeAssistant,
    given: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    skip: Callable[[RecognizeResult], bool],
) -> IntentResponse | None:
    """Carry out a sentence that matches the built-in agent's grammar word for word."""
    if not works(Ability.LOCAL_FIRST):
        return None
    return await conversation.async_handle_intents(hass, given, chat_log, intent_filter=skip)


def is_custom_sentence(match: RecognizeResult) -> bool:
    """Tell a match with one of the household's own sentences. In doubt, it is."""
    if not works(Ability.RULES):
        return True
    return bool((match.intent_metadata or {}).get(_module(_CONST).METADATA_CUSTOM_SENTENCE))


def last_matches(
    hass: HomeAssistant, text: str, language: str, device_id: str | None
) -> list[RecognizeResult]:
    """Return what the built-in agent last found in a sentence, without having it look again."""
    if not works(Ability.OTHER_LANGUAGES):
        return []
    with suppress(AttributeError):
        # Another conversation reorders the cache in the executor. This copy is made in one step.
        for key, found in reversed(list(dict.items(_default_agent(hass)._intent_cache.cache))):
            if key.text == text and (key.language, key.device_id) == (language, device_id):
                # Before 2026.12 it keeps one match.
                return list(filter(None, getattr(found, "results", None) or [found.result]))
    return []


async def async_try_sentence(
    hass: HomeAssistant, given: conversation.ConversationInput
) -> dict[str, Any]:
    """Return what the built-in agent finds in a sentence. Nothing is carried out."""
    found = works(Ability.FIXES) and await _default_agent(hass).async_debug_recognize(given)
    return found or {}


def loose_matcher(hass: HomeAssistant) -> Any:
    """Return the built-in agent's second matcher, or None."""
    usable = works(Ability.FIXES) and works(Ability.LOOSE_FIXES)
    return _default_agent(hass)._gazetteer if usable else None


def is_exposed(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is exposed to Assist. In doubt it is not."""
    should_expose = getattr(sys.modules.get(_EXPOSED_MODULE), "async_should_expose", None)
    return should_expose is not None and should_expose(hass, conversation.DOMAIN, entity_id)


def set_exposed(hass: HomeAssistant, entity_id: str, *, exposed: bool) -> None:
    """Expose an entity to Assist, or hide it."""
    if works(Ability.FIXES):
        _module(_EXPOSED).async_expose_entity(hass, conversation.DOMAIN, entity_id, exposed)


def follow_exposure(hass: HomeAssistant, listener: Callable[[], None]) -> Callable[[], None]:
    """Report that something was exposed or hidden, and return the function that ends this."""
    if not works(Ability.EXPOSURE_CHANGES):
        return _nothing
    listen = _module(_EXPOSED).async_listen_entity_updates
    return cast(Callable[[], None], listen(hass, conversation.DOMAIN, listener))


def pipeline_runs(hass: HomeAssistant) -> Mapping[str, Mapping[str, Any]]:
    """Return each pipeline's last runs, as they are kept for its debug view."""
    return getattr(hass.data.get(PIPELINES), "pipeline_debug", {})


def follow_pipelines(
    hass: HomeAssistant, listener: Callable[[Any], Awaitable[None]]
) -> Callable[[], None]:
    """Report that a pipeline changed, and return the function that ends this."""
    store = getattr(hass.data.get(PIPELINES), "pipeline_store", None)
    return store.async_add_change_set_listener(listener) if store else _nothing


def automation_config(hass: HomeAssistant, entity_id: str) -> Mapping[str, Any]:
    """Return an automation's configuration as it was written."""
    automations = _automations(hass)
    found = automations.get_entity(entity_id) if automations else None
    return getattr(found, "raw_config", None) or {}


def script_contents(hass: HomeAssistant, entity_id: str) -> list[str] | None:
    """Return the entities that a script works, or None if this release does not tell."""
    if _SCRIPT not in hass.config.components:
        return []
    find = getattr(_module(_SCRIPT), "entities_in_script", None)
    return find(hass, entity_id) if find else None
