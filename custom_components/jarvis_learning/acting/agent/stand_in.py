"""Answers for the Jarvis agent while the entry is not loaded. It needs only the stored options."""

from contextvars import ContextVar

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import IntentResponse

from ...observe.core_names import async_run_triggers
from ...settings import settings_from_options
from ..own_sentences import async_answer_locally
from ..request import speech_of
from ..safety import optional
from .pipelines import own_agent_id
from .relay import agents_in, is_local_first

_BUILT_IN = conversation.HOME_ASSISTANT_AGENT
# An agent that hands the sentence back is not asked again.
_passing_on: ContextVar[str | None] = ContextVar("jarvis_learning_passing_on", default=None)


def stored_agents(entry: ConfigEntry) -> list[str]:
    """Return the primary and the fallback, or the built-in agent if the options are unreadable."""
    agents: list[str] = []
    with optional("read the options"):
        agents = agents_in(settings_from_options(entry.options))
    return agents or [_BUILT_IN]


def stored_primary(hass: HomeAssistant, entry: ConfigEntry) -> str:
    """Return the first of them that is there to be asked."""
    return _usable_agents(hass, entry)[0]


async def async_stand_in(
    hass: HomeAssistant,
    entry: ConfigEntry,
    given: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
) -> conversation.ConversationResult:
    """Ask one agent only, because nothing follows what it does before it fails."""
    agents = [_BUILT_IN] if _passing_on.get() == given.text else _usable_agents(hass, entry)
    local_first = is_local_first(hass, agents)
    agent_id = agents[1] if local_first else agents[0]
    if agent_id != _BUILT_IN:
        start = len(chat_log.content)
        result = await _async_trigger_result(hass, given, chat_log)
        if result is None and local_first:
            result = await async_answer_locally(hass, given, chat_log, agent_id)
        if result is not None:
            chat_log.async_add_assistant_content_without_tools(
                conversation.AssistantContent(agent_id=_BUILT_IN, content=speech_of(result))
            )
            return result
        del chat_log.content[start:]
    token = _passing_on.set(given.text)
    try:
        return await conversation.async_converse(
            hass,
            given.text,
            chat_log.conversation_id,
            given.context,
            language=given.language,
            agent_id=agent_id,
            device_id=given.device_id,
            satellite_id=given.satellite_id,
            extra_system_prompt=given.extra_system_prompt,
        )
    finally:
        _passing_on.reset(token)


async def _async_trigger_result(
    hass: HomeAssistant, given: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> conversation.ConversationResult | None:
    if (speech := await async_run_triggers(hass, given, chat_log)) is None:
        return None
    response = IntentResponse(language=given.language)
    response.async_set_speech(speech)
    return conversation.ConversationResult(response, chat_log.conversation_id)


def _usable_agents(hass: HomeAssistant, entry: ConfigEntry) -> list[str]:
    others = (agent_id for agent_id in stored_agents(entry) if agent_id != own_agent_id(hass))
    return [a for a in others if conversation.async_get_agent(hass, a)] or [_BUILT_IN]
