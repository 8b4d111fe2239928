"""Links a sentence to what the same speaker said before, across conversation ids."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from ..core.environment import Environment
from ..core.facts import Heard, Revision, Said, Speaker, Turn, Understanding
from ..core.record import Timestamp
from ..language import Category, Cue, Reaction, Reading, text_similarity
from ..language.assist import Recognition, as_recognised
from ..language.folders import base_language
from .earshot import Earshot, Hearing
from .evidence import REACTION_SECONDS
from .meaning import corrected_from_afar, meant_by, says_again
from .revisions import Meant, chosen, result_of
from .spoken_values import in_house_scale, was_refused

_MEMORY_SECONDS = 300
_MOST_THREADS = 200
_ECHO_SECONDS = 15
_SPOKEN_CHARACTERS_A_SECOND = 10
_ABOUT_THE_LAST_ANSWER = frozenset(
    {Cue.UNDO, Cue.NOT_FOR_YOU, Cue.ONLY_ASKED, Cue.ASKS_CLARIFICATION, Cue.REPORTS_LOOP}
    | {Cue.NEVER_MIND}
)
_MOST_OVERHEARD = 5

type _Key = tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class _Thread:
    last: Said
    subject: Said | None
    overheard: tuple[Turn, ...] = ()
    """The turns straight before the last that nobody understood."""


class Dialogue:
    """The last minutes of each speaker, in memory only."""

    def __init__(self, env: Environment) -> None:
        """Start with nothing said."""
        self._env = env
        self._threads: OrderedDict[_Key, _Thread] = OrderedDict()
        self._earshot = Earshot()
        self._last_read: tuple[tuple[str, str, int], Reading] | None = None
        env.forgotten.connect(self.clear)

    def clear(self) -> None:
        """Drop all that was said."""
        self._threads.clear()
        self._earshot.clear()
        self._last_read = None

    def recent_users(self) -> set[str]:
        """Return the users whose last sentence is remembered."""
        speakers = (thread.last.turn.speaker for thread in self._threads.values())
        return {speaker.user_id for speaker in speakers if speaker.user_id}

    def understand(
        self,
        speaker: Speaker,
        text: str,
        language: str,
        conversation_id: str | None,
        time: Timestamp | None = None,
        *,
        prompted: bool = False,
        recognised: Recognition | None = None,
    ) -> Understanding:
        """Read a sentence in its context. This changes nothing."""
        env = self._env
        time = env.clock.now() if time is None else time
        reading = self._read(text, language)
        if recognised:
            lexicon = env.reader.words.lexicons.get(reading.language or "")
            reading = as_recognised(reading, text, recognised, lexicon)
        reading = in_house_scale(reading, env.house)
        if reading.invented:
            return Understanding(reading=reading)
        if prompted:
            answer = replace(_as_answer(reading), cues=frozenset(), has_request=False)
            return Understanding(reading=answer, answers_question=True, for_asker=True)
        thread = self._thread(speaker, language, conversation_id, time)
        if (thread := self._next_door(speaker, reading, thread, time) or thread) is None:
            return Understanding(reading=reading)
        last, subject = thread.last, thread.subject
        if _is_echo(speaker, reading, last, time):
            return Understanding(reading=reading, previous=last, subject=subject, echo=True)

        quality = env.settings.response_quality
        recent = time - last.turn.ended <= quality.followup_window_seconds
        answers = recent and last.reply.is_question and not last.reply.is_fallback
        if recent and Cue.NEVER_MIND in reading.cues and _did_nothing(last.turn):
            # "For how long?" - "Never mind" calls off an order that was meant for us.
            calls_off = answers and last.reading.category is Category.DEVICE_COMMAND
            cues = reading.cues if calls_off else reading.cues | {Cue.NOT_FOR_YOU}
            reading = replace(reading, cues=cues)
        for_asker = answers and self._needs_an_answer(last.turn)
        meant: Meant = None
        if for_asker and subject and subject.turn.actions:
            reading = _as_answer(reading)
        elif recent and reading.follow_up and (choice := chosen(reading.follow_up, last)):
            meant = choice
        elif subject and not (answers and not last.turn.actions):  # "Which room?" - "The bedroom."
            meant = meant_by(env, reading, subject, speaker, time)
        correction, revision = (None, meant) if isinstance(meant, Revision) else (meant, None)
        return Understanding(
            reading=reading,
            previous=last,
            subject=subject,
            correction=correction,
            revision=revision,
            rephrase=recent and meant is None and says_again(env, last, reading),
            answers_question=answers,
            for_asker=for_asker,
        )

    def claim(
        self, speaker: Speaker, understanding: Understanding, time: Timestamp
    ) -> Understanding:
        """Note a running turn, so that another satellite's does not act on the same words."""
        return _unless_duplicate(understanding, self._earshot.note(speaker, time, understanding))

    def hear(self, turn: Turn, *, recorded: bool = True) -> Heard:
        """Understand a finished turn, and remember it for the speaker's next one."""
        env = self._env
        where = (turn.language, turn.conversation_id, turn.time)
        understanding = self.understand(
            turn.speaker, turn.text, *where, prompted=turn.prompted, recognised=turn.recognised
        )
        hearing = self._earshot.note(turn.speaker, turn.time, understanding)
        if was_refused(understanding.reading, turn):
            turn, understanding = replace(turn, actions=()), replace(understanding, correction=None)
        if (revision := understanding.revision) and revision.step:
            understanding = replace(understanding, correction=result_of(revision, turn))
        hearing.turn = turn
        understanding = _unless_duplicate(understanding, hearing)
        thread = self._thread(turn.speaker, *where)
        overheard = self._overheard(thread, turn.time) if thread else ()
        retracts = [h.turn for h in hearing.group if h.turn and hearing.counts and not h.counts]
        subject = understanding.subject
        if Cue.NOT_FOR_YOU in understanding.reading.cues and understanding.previous:
            retracts += (*overheard, understanding.previous.turn)
            if subject and not subject.turn.actions and subject.turn in retracts:
                subject = None

        reply = env.reader.read_reply(turn.reply, turn.language, env.house.vocabulary)
        said = Said(turn, understanding.reading, reply, recorded)
        if hearing.counts and not understanding.reading.invented:
            subject = said if _changes_the_subject(turn, understanding) else subject
            if thread and thread.last.turn.failure and _did_nothing(thread.last.turn):
                overheard = (*overheard, thread.last.turn)[-_MOST_OVERHEARD:]
            else:
                overheard = ()
            self._remember(turn, thread := _Thread(said, subject, overheard))
            if (earlier := understanding.subject) and earlier.turn.speaker != turn.speaker:
                self._remember(earlier.turn, thread)
        self._share(hearing.group)
        env.alarms.set("dialogue", self._memory_seconds, self.clear)

        named = (*understanding.reading.entities, *reply.entities)
        return Heard(
            turn=turn,
            understanding=understanding,
            reply=reply,
            private=any(map(env.excludes_entity, named)),
            retracts=tuple(earlier.id for earlier in retracts),
        )

    def _next_door(
        self, speaker: Speaker, reading: Reading, own: _Thread | None, time: Timestamp
    ) -> _Thread | None:
        """Return the one command, moments ago at another satellite, that a "no, ..." is about."""
        window = self._env.settings.response_quality.followup_window_seconds
        if speaker.person or speaker.user_id or not speaker.spoken_in:
            return None
        if own and time - own.last.turn.ended <= window:
            return None
        commands = {
            thread.last.turn.id: thread
            for key, thread in self._threads.items()
            if key[0] == "device"
            and (turn := thread.last.turn).actions
            and turn.speaker.device_id == key[1] != speaker.device_id
            and 0 <= time - turn.ended <= REACTION_SECONDS
        }
        said = corrected_from_afar(speaker, reading, [t.last for t in commands.values()])
        return commands[said.turn.id] if said else None

    def _needs_an_answer(self, turn: Turn) -> bool:
        """Tell another agent's real question from our own, and from "Anything else?"."""
        is_ours = turn.agent_work is not None and (
            turn.agent_work.handled or turn.agent_work.escaped
        )
        return not (is_ours or self._env.reader.is_courtesy(turn.reply, turn.language))

    def _overheard(self, thread: _Thread, time: Timestamp) -> tuple[Turn, ...]:
        window = self._env.settings.response_quality.followup_window_seconds
        return tuple(turn for turn in thread.overheard if time - turn.ended <= window)

    def _share(self, group: list[Hearing]) -> None:
        """Let every satellite that heard the words go on from the hearing that counts."""
        if len(group) == 1 or not (turn := next(h.turn for h in group if h.counts)):
            return
        if thread := self._threads.get(_keys(turn.speaker, turn.conversation_id)[0]):
            for other in filter(None, (hearing.turn for hearing in group)):
                self._remember(other, thread)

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


def _keys(speaker: Speaker, conversation_id: str | None) -> list[_Key]:
    """Return where a speaker's thread is found: in this conversation first, then anywhere."""
    who = speaker.person or speaker.user_id
    anywhere = ("speaker", who) if who else ("device", speaker.device_id)
    return [("conversation", conversation_id, who), anywhere] if conversation_id else [anywhere]


def _unless_duplicate(understanding: Understanding, hearing: Hearing) -> Understanding:
    if hearing.counts:
        return understanding
    return Understanding(reading=understanding.reading, echo=True, duplicate=True)


def _as_answer(reading: Reading) -> Reading:
    """Return what is left of "no, the bedroom" or "yes, thanks" as the answer to a question."""
    cues = reading.cues - {Cue.PRAISE, Cue.ABOUT_ASSISTANT}
    return replace(reading, reaction=Reaction.NONE, cues=cues, alternative=None, names_place=True)


def _did_nothing(turn: Turn) -> bool:
    return not turn.actions and all(call.failure for call in turn.tool_calls)


def _changes_the_subject(turn: Turn, understanding: Understanding) -> bool:
    reading = understanding.reading
    if turn.actions or turn.prompted:
        return True
    if reading.language is None:  # Nothing tells a remark from a request.
        return not understanding.echo
    if understanding.revision:
        return False
    if understanding.echo or understanding.correction or reading.cues & _ABOUT_THE_LAST_ANSWER:
        return False
    # A value or step that came to nothing may be followed by a better one.
    tries_again = reading.step is not None or (reading.alternative and reading.alternative.marked)
    if tries_again and turn.failure and not reading.plain and understanding.subject:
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
