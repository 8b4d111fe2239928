"""Sentence triggers and chat logs, as a claim on one sentence needs them."""

from collections.abc import Callable
import re

from hassil.util import remove_punctuation
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.util.async_ import create_eager_task

from .core_names import (
    Ability,
    Answer,
    async_has_trigger,
    chat_log_variable,
    register_trigger,
    stored_chat_log,
    works,
)

# Core parses a trigger as a template, in which these have a meaning.
_TEMPLATE_SYNTAX = re.compile(r"[\\()\[\]{}<>|;]")


def register_sentence(hass: HomeAssistant, text: str, answer: Answer) -> Callable[[], None]:
    """Have exactly these words answered, and return the function that ends this."""
    template = _TEMPLATE_SYNTAX.sub(r"\\\g<0>", remove_punctuation(text))
    return register_trigger(hass, [template], answer)


def is_trigger_sentence(hass: HomeAssistant, given: conversation.ConversationInput) -> bool:
    """Tell whether a sentence trigger has these words already. In doubt, it has."""
    matching = create_eager_task(async_has_trigger(hass, given), loop=hass.loop)
    return matching.cancel() or matching.result()


def chat_log_of(hass: HomeAssistant, conversation_id: str, text: str) -> conversation.ChatLog:
    """Return the open chat log or, while core is still opening it, a copy up to the sentence."""
    live = chat_log_variable().get() if works(Ability.LEARNING) else None
    if live and live.conversation_id == conversation_id:
        return live
    stored = stored_chat_log(hass, conversation_id)
    content = list(stored.content) if stored else []
    if not content or content[-1].role != "user":
        content.append(conversation.UserContent(content=text))
    return conversation.ChatLog(hass, conversation_id, content=content)
