"""Asks one agent, and says how that went. Versions fail differently: by raising, or by a result."""

import asyncio
from dataclasses import dataclass
import logging

from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseErrorCode

from ...core.facts import Failure
from ...language.escaping import inert
from ..request import Request, speech_of

_LOGGER = logging.getLogger(__name__)

type Agent = conversation.AbstractConversationAgent | conversation.ConversationEntity

BROKEN = frozenset({Failure.AGENT_ERROR, Failure.TIMEOUT})
_FAILURES = {
    IntentResponseErrorCode.NO_INTENT_MATCH: Failure.NOT_UNDERSTOOD,
    IntentResponseErrorCode.NO_VALID_TARGETS: Failure.NO_TARGET,
    IntentResponseErrorCode.FAILED_TO_HANDLE: Failure.FAILED,
}
_TIMEOUT_WORDS = ("timeout", "timed out", "deadline")


@dataclass(frozen=True, slots=True)
class Attempt:
    """An agent's answer, or our explanation of why there is none."""

    agent_id: str
    result: conversation.ConversationResult
    failure: Failure | None = None

    @property
    def is_built_in(self) -> bool:
        """Whether Home Assistant's own agent gave it."""
        return self.agent_id == conversation.HOME_ASSISTANT_AGENT


async def async_attempt(request: Request, agent_id: str, prompt: str | None) -> Attempt:
    """Ask an agent in the same conversation, as the same speaker."""
    given, is_built_in = request.given, agent_id == conversation.HOME_ASSISTANT_AGENT
    if request.turn is not None:
        request.turn.asked_agent = agent_id
    # The built-in agent waits for no server, but its first sentence loads a whole language.
    limit = None if is_built_in else request.env.settings.agent.timeout_seconds
    try:
        async with asyncio.timeout(limit):
            result = await conversation.async_converse(
                request.hass,
                given.text,
                request.chat_log.conversation_id,
                given.context,
                language=given.language,
                agent_id=agent_id,
                device_id=given.device_id,
                satellite_id=given.satellite_id,
                extra_system_prompt=prompt,
            )
    except Exception as error:
        _LOGGER.debug("%s raised", agent_id, exc_info=True)
        return _broken(request, agent_id, f"{type(error).__name__} {error}")
    return judged(request, agent_id, result)


def explained(request: Request, agent_id: str, key: str, failure: Failure) -> Attempt:
    """Return our own words for an agent's failure."""
    speech = request.excuse(key, agent=name_of(request, agent_id))
    return Attempt(agent_id, request.answer(speech, IntentResponseErrorCode.UNKNOWN), failure)


def name_of(request: Request, agent_id: str) -> str:
    """Return an agent's name, or its id if it is gone."""
    state = request.hass.states.get(agent_id)
    entry = request.hass.config_entries.async_get_entry(agent_id)
    return inert(state.name if state else entry.title if entry else agent_id, 80)


def failure_of(result: conversation.ConversationResult) -> Failure | None:
    """Return why a result is an error, if it is one."""
    code = result.response.error_code
    return _FAILURES.get(code, Failure.AGENT_ERROR) if code else None


def judged(request: Request, agent_id: str, result: conversation.ConversationResult) -> Attempt:
    """Return an agent's result, with what went wrong."""
    code, speech = result.response.error_code, speech_of(result)
    if code in _FAILURES:
        return Attempt(agent_id, result, _FAILURES[code])
    if agent_id == conversation.HOME_ASSISTANT_AGENT:
        return Attempt(agent_id, result, Failure.FAILED if code else None)
    if code:
        return _broken(request, agent_id, speech)
    # Silence may be meant, so it stands unless the fallback does better.
    is_silent = not (speech.strip() or request.has_acted)
    return Attempt(agent_id, result, Failure.AGENT_ERROR if is_silent else None)


def _broken(request: Request, agent_id: str, description: str) -> Attempt:
    if any(word in description.lower() for word in _TIMEOUT_WORDS):
        _LOGGER.warning("The agent %s did not answer in time", agent_id)
        return explained(request, agent_id, "agent_timed_out", Failure.TIMEOUT)
    _LOGGER.warning("The agent %s failed to answer", agent_id)
    _LOGGER.debug("Its error was: %s", description)  # It may quote the sentence.
    return explained(request, agent_id, "agent_broke", Failure.AGENT_ERROR)
