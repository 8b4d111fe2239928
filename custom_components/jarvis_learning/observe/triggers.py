"""Sentence triggers and chat logs, for our own sentences and for a claim on one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
import re

from hassil.util import remove_punctuation
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.util.async_ import create_eager_task
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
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


@dataclass(slots=True, eq=False)
class _Standing:
    sentences: Sequence[str]
    answer: Answer
    unregister: Callable[[], None] | None = None

    def enter(self, hass: HomeAssistant) -> None:
        self.unregister = self.unregister or register_trigger(hass, self.sentences, self.answer)

    def leave(self) -> None:
        if self.unregister:
            self.unregister()
        self.unregister = None


_STANDING: HassKey[list[_Standing]] = HassKey(f"{DOMAIN}_sentences")


def register_standing(
    hass: HomeAssistant, sentences: Sequence[str], answer: Answer
) -> Callable[[], None]:
    """Have sentences of ours answered from now on, and return the function that ends this."""
    standing = _Standing(sentences, answer)
    standing.enter(hass)
    hass.data.setdefault(_STANDING, []).append(standing)

    def end() -> None:
        standing.leave()
        hass.data[_STANDING].remove(standing)
        if not hass.data[_STANDING]:
            del hass.data[_STANDING]

    return end


def register_sentence(hass: HomeAssistant, text: str, answer: Answer) -> Callable[[], None]:
    """Have exactly these words answered, and return the function that ends this.

    Core parses every trigger anew when one is added. So ours, which take several turns' time
    to parse and do not have these words, stand aside meanwhile.
    """
    for standing in hass.data.get(_STANDING, ()):
        standing.leave()
    template = _TEMPLATE_SYNTAX.sub(r"\\\g<0>", remove_punctuation(text))
    unregister = register_trigger(hass, [template], answer)

    def end() -> None:
        unregister()
        for standing in hass.data.get(_STANDING, ()):
            standing.enter(hass)

    return end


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
