"""Sentence triggers and chat logs, as a claim on one sentence needs them."""

from collections.abc import Awaitable, Callable
import re

from hassil.recognize import RecognizeResult
from hassil.util import remove_punctuation
from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS, current_chat_log
from homeassistant.core import HomeAssistant
from homeassistant.util.async_ import create_eager_task

type _Answer = Callable[[conversation.ConversationInput, RecognizeResult], Awaitable[str]]

# Core parses a trigger as a template, in which these have a meaning.
_TEMPLATE_SYNTAX = re.compile(r"[\\()\[\]{}<>|;]")


def register_sentence(hass: HomeAssistant, text: str, answer: _Answer) -> Callable[[], None]:
    """Have exactly these words answered, and return the function that ends this."""
    template = _TEMPLATE_SYNTAX.sub(r"\\\g<0>", remove_punctuation(text))
    return get_agent_manager(hass).register_trigger([template], answer)


def is_trigger_sentence(hass: HomeAssistant, given: conversation.ConversationInput) -> bool:
    """Tell whether a sentence trigger has these words already. In doubt, it has."""
    if (agent := get_agent_manager(hass).default_agent) is None:
        return True
    # It is a coroutine that waits for nothing.
    matching = create_eager_task(agent.async_recognize_sentence_trigger(given), loop=hass.loop)
    return matching.cancel() or matching.result() is not None


def chat_log_of(hass: HomeAssistant, conversation_id: str, text: str) -> conversation.ChatLog:
    """Return the open chat log or, while core is still opening it, a copy up to the sentence."""
    if (live := current_chat_log.get()) and live.conversation_id == conversation_id:
        return live
    stored = hass.data.get(DATA_CHAT_LOGS, {}).get(conversation_id)
    content = list(stored.content) if stored else []
    if not content or content[-1].role != "user":
        content.append(conversation.UserContent(content=text))
    return conversation.ChatLog(hass, conversation_id, content=content)
