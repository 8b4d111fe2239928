"""One sentence on its way through a hook or the Jarvis agent."""

from dataclasses import dataclass
from functools import cached_property

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..core.environment import Environment
from ..core.facts import MAX_TEXT_LENGTH, Speaker, Understanding
from ..language import Reading, ReplyReading
from ..language.assist import Recognition
from ..language.assist_grammar import grammar_of
from ..language.folders import base_language
from ..learning.opening import was_prompted
from .device_commands import OwnWork
from .parts import ActingParts


@dataclass(eq=False)
class Request:
    """The sentence, who said it, and what has been done about it so far."""

    parts: ActingParts
    given: conversation.ConversationInput
    chat_log: conversation.ChatLog
    in_place: bool = False
    """It came through a hook, in a pipeline that is not ours."""

    def __post_init__(self) -> None:
        """Note where this turn's answer begins in the chat log."""
        self.runtime = self.parts.runtime
        self.hass: HomeAssistant = self.runtime.hass
        self.env: Environment = self.runtime.env
        self.agent_work = OwnWork(in_place=self.in_place)
        roles = [content.role for content in self.chat_log.content]
        self.start = len(roles) - roles[::-1].index("user") if "user" in roles else len(roles)
        self.turn = self.runtime.observer.current_turn()
        self.matches: list[RecognizeResult] | None = None
        """What the built-in agent's grammar finds in the sentence, once it has been asked."""
        self.has_no_trigger = False
        """It was claimed, so no sentence trigger has its words."""
        self._recognised: Recognition | None = None

    def recognise(self, recognised: Recognition) -> None:
        """Understand the sentence anew, as the built-in agent's grammar has it."""
        self._recognised = recognised
        vars(self).pop("understanding", None)

    def begin(self) -> None:
        """Have our work recorded with the turn."""
        if self.turn is not None:
            self.turn.agent_work = self.agent_work

    @property
    def has_acted(self) -> bool:
        """Whether anything was carried out in this turn."""
        return self.turn is not None and self.turn.has_acted

    @property
    def language(self) -> str:
        """The language to read and answer in."""
        return self.runtime.observer.language_of(self.given.language)

    @cached_property
    def speaker(self) -> Speaker:
        """Who speaks, and where."""
        given = self.given
        return self.runtime.speaker(given.context.user_id, given.device_id, given.satellite_id)

    @cached_property
    def understanding(self) -> Understanding:
        """The sentence in the light of what the speaker said before."""
        dialogue = self.parts.dialogue
        understanding = dialogue.understand(
            self.speaker,
            self.given.text[:MAX_TEXT_LENGTH],
            self.language,
            self.chat_log.conversation_id,
            prompted=was_prompted(c.role for c in self.chat_log.content[: self.start - 1]),
            recognised=self._recognised,
        )
        began = self.turn.time if self.turn else self.env.clock.now()
        return dialogue.claim(self.speaker, understanding, began)

    @property
    def reading(self) -> Reading:
        """What the sentence says."""
        return self.understanding.reading

    @property
    def is_a_whole_command(self) -> bool:
        """Whether any agent that works devices would know what to do."""
        return self.reading.plain and bool(self.reading.domains)

    def read(self, text: str) -> Reading:
        """Read other words as the sentence was read."""
        return self.env.reader.read(text, self.language, self.env.house.vocabulary)

    def read_reply(self, text: str) -> ReplyReading:
        """Read an agent's answer."""
        vocabulary = self.env.house.vocabulary
        return self.env.reader.read_reply(text[:MAX_TEXT_LENGTH], self.language, vocabulary)

    def say(self, key: str, /, **values: object) -> str:
        """Return one of the agent's phrases."""
        return self.env.phrases.say(f"agent.{key}", self.language, **values)

    @property
    def has_phrases(self) -> bool:
        """Whether we have words of our own in the language."""
        return base_language(self.language) in self.env.phrases.languages

    def excuse(self, key: str, /, **values: object) -> str:
        """Return a phrase that says what went wrong, or else core's apology in the language."""
        grammar = None if self.has_phrases else grammar_of(self.language)
        return (grammar and grammar.apology) or self.say(key, **values)

    def variants(self, key: str, /, **values: object) -> list[str]:
        """Return every wording of one of the agent's phrases."""
        return self.env.phrases.variants(f"agent.{key}", self.language, **values)

    def answer(
        self, speech: str, error: intent.IntentResponseErrorCode | None = None
    ) -> conversation.ConversationResult:
        """Return an answer of our own. A question keeps the conversation open."""
        response = intent.IntentResponse(language=self.language)
        if error:
            response.async_set_error(error, speech)
        else:
            response.async_set_speech(speech)
        return conversation.ConversationResult(
            response, self.chat_log.conversation_id, continue_conversation=speech.endswith("?")
        )


def speech_of(result: conversation.ConversationResult) -> str:
    """Return what a result says."""
    return str(result.response.speech.get("plain", {}).get("speech") or "")
