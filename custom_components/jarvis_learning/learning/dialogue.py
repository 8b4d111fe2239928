"""Links a sentence to what the same speaker said before, across conversation ids."""

from collections import OrderedDict
from dataclasses import dataclass

from ..language import Cue, Reaction, Reading, text_similarity
from ..language.phrasebook import base_language
from .environment import Environment
from .facts import Heard, Said, Speaker, Turn, Understanding
from .record import Timestamp

_MEMORY_SECONDS = 300
_MOST_THREADS = 200
_ECHO_SECONDS = 15
_SPOKEN_CHARACTERS_A_SECOND = 10
_ABOUT_THE_LAST_ANSWER = frozenset(
    {Cue.UNDO, Cue.NOT_FOR_YOU, Cue.ONLY_ASKED, Cue.ASKS_CLARIFICATION, Cue.REPORTS_LOOP}
)

type _Key = tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class _Thread:
    last: Said
    subject: Said | None


class Dialogue:
    """The last minutes of each speaker, in memory only."""

    def __init__(self, env: Environment) -> None:
        """Start with nothing said."""
        self._env = env
        self._threads: OrderedDict[_Key, _Thread] = OrderedDict()
        self._last_read: tuple[tuple[str, str, int], Reading] | None = None
        env.forgotten.connect(self.clear)

    def clear(self) -> None:
        """Drop all that was said."""
        self._threads.clear()
        self._last_read = None

    def understand(
        self,
        speaker: Speaker,
        text: str,
        language: str,
        conversation_id: str | None,
        time: Timestamp | None = None,
    ) -> Understanding:
        """Read a sentence in its context. This changes nothing."""
        env = self._env
        time = env.clock.now() if time is None else time
        reading = self._read(text, language)
        if (thread := self._thread(speaker, language, conversation_id, time)) is None:
            return Understanding(reading=reading)
        last, subject = thread.last, thread.subject
        if _is_echo(speaker, reading, last, time):
            return Understanding(reading=reading, previous=last, subject=subject, echo=True)

        quality = env.settings.response_quality
        correction = None
        if subject and time - subject.turn.ended <= quality.followup_window_seconds:
            acted_on = [entity for action in subject.turn.actions for entity in action.entity_ids]
            correction = env.reader.correction(
                subject.reading, reading, env.house.vocabulary, acted_on=acted_on
            )
        recent = time - last.turn.ended <= quality.followup_window_seconds
        answers = recent and last.reply.is_question and not last.reply.is_fallback
        if answers and not last.turn.actions:
            correction = None  # "Which room?" - "The bedroom."
        threshold = quality.rephrase_similarity_threshold
        return Understanding(
            reading=reading,
            previous=last,
            subject=subject,
            correction=correction,
            rephrase=recent
            and correction is None
            and env.reader.is_rephrase(last.reading, reading, threshold),
            answers_question=answers,
        )

    def hear(self, turn: Turn, *, recorded: bool = True) -> Heard:
        """Understand a finished turn, and remember it for the speaker's next one."""
        env = self._env
        understanding = self.understand(
            turn.speaker, turn.text, turn.language, turn.conversation_id, turn.time
        )
        reply = env.reader.read_reply(turn.reply, turn.language, env.house.vocabulary)
        said = Said(turn, understanding.reading, reply, recorded)
        subject = said if _changes_the_subject(turn, understanding) else understanding.subject
        self._remember(turn, _Thread(said, subject))
        named = (*understanding.reading.entities, *reply.entities)
        private = any(map(env.excludes_entity, named))
        return Heard(turn=turn, understanding=understanding, reply=reply, private=private)

    def _read(self, text: str, language: str) -> Reading:
        # The Jarvis agent asks about a sentence just before its turn is recorded.
        key = (text, language, self._env.house.revision)
        if self._last_read is None or self._last_read[0] != key:
            reading = self._env.reader.read(text, language, self._env.house.vocabulary)
            self._last_read = (key, reading)
        return self._last_read[1]

    def _thread(
        self, speaker: Speaker, language: str, conversation_id: str | None, time: Timestamp
    ) -> _Thread | None:
        for key in _keys(speaker, conversation_id):
            thread = self._threads.get(key)
            if thread is None or not -1 <= time - thread.last.turn.ended <= self._memory_seconds:
                continue
            # Without a person, a change of language is the only sign of another speaker.
            same_language = base_language(thread.last.turn.language) == base_language(language)
            return thread if same_language or speaker.person else None
        return None

    @property
    def _memory_seconds(self) -> float:
        settings = self._env.settings
        return max(
            _MEMORY_SECONDS,
            settings.outcome_tracker.observation_delay_seconds,
            settings.response_quality.followup_window_seconds,
        )

    def _remember(self, turn: Turn, thread: _Thread) -> None:
        for key in _keys(turn.speaker, turn.conversation_id):
            self._threads[key] = thread
            self._threads.move_to_end(key)
        while len(self._threads) > _MOST_THREADS:
            self._threads.popitem(last=False)
        self._env.alarms.set("dialogue", self._memory_seconds, self.clear)


def _keys(speaker: Speaker, conversation_id: str | None) -> list[_Key]:
    """Return where a speaker's thread is found: in this conversation first, then anywhere."""
    who = speaker.person or speaker.user_id
    anywhere = ("speaker", who) if who else ("device", speaker.device_id)
    return [("conversation", conversation_id, who), anywhere] if conversation_id else [anywhere]


def _changes_the_subject(turn: Turn, understanding: Understanding) -> bool:
    reading = understanding.reading
    if turn.actions:
        return True
    if understanding.echo or understanding.correction or reading.cues & _ABOUT_THE_LAST_ANSWER:
        return False
    return reading.has_request or (reading.is_question and reading.reaction is Reaction.NONE)


def _is_echo(speaker: Speaker, reading: Reading, last: Said, time: Timestamp) -> bool:
    heard, spoken = reading.key, last.reply.key
    if not heard or heard == last.reading.key:
        return False
    if time - last.turn.ended > _ECHO_SECONDS + len(spoken) / _SPOKEN_CHARACTERS_A_SECOND:
        return False
    words = heard.count(" ") + 1
    if not (speaker.satellite or speaker.device_id):
        return heard == spoken and words >= 4
    if heard == spoken:
        return words >= 2
    # A microphone catches most of a reply, with a slip or two. A short match may be a command.
    most_of_it = heard in spoken and len(heard) >= 0.7 * len(spoken)
    return words >= 5 and (most_of_it or text_similarity(heard, spoken) >= 0.9)
