"""Finds the satellites that heard the same words, and picks the one whose hearing counts."""

from collections import deque
from dataclasses import dataclass, field

from ..core.facts import Speaker, Turn, Understanding
from ..core.record import Timestamp
from ..language import Cue, Reaction, Reading, text_similarity

_TOGETHER_SECONDS = 3
_REMEMBERED = 50
_NEARLY_THE_SAME = 0.65
_ABOUT_WHAT_WAS_DONE = frozenset({Cue.UNDO, Cue.REVERT, Cue.ONLY_ASKED})


@dataclass(slots=True, eq=False)
class Hearing:
    """What one satellite made of some words."""

    speaker: Speaker
    time: Timestamp
    reading: Reading
    insight: int
    """How much it knows of what the words are about."""
    counts: bool = True
    turn: Turn | None = None
    """Set when the turn has ended."""
    group: list[Hearing] = field(default_factory=list)
    """Every hearing of these words, this one included."""


class Earshot:
    """The latest hearings, in memory only."""

    def __init__(self) -> None:
        """Start with nothing heard."""
        self._hearings: deque[Hearing] = deque(maxlen=_REMEMBERED)

    def clear(self) -> None:
        """Drop all that was heard."""
        self._hearings.clear()

    def note(self, speaker: Speaker, time: Timestamp, understanding: Understanding) -> Hearing:
        """Return a turn's hearing: the same one while it runs and when it has ended."""
        hearing = Hearing(speaker, time, understanding.reading, _insight(understanding))
        hearing.group.append(hearing)
        if speaker.device_id is None:
            return hearing
        near = [h for h in reversed(self._hearings) if abs(h.time - time) <= _TOGETHER_SECONDS]
        for other in near:
            is_running = other.turn is None and other.speaker == speaker
            if is_running and other.reading.key == hearing.reading.key:
                return other
        if twin := next((other for other in near if _are_twins(other, hearing)), None):
            _join(hearing, twin.group)
        self._hearings.append(hearing)
        return hearing


def _join(hearing: Hearing, group: list[Hearing]) -> None:
    """Let the first count, unless a later satellite is the one that heard the command."""
    first = next(other for other in group if other.counts)
    hearing.counts = hearing.insight > first.insight
    first.counts = not hearing.counts
    hearing.group = group
    group.append(hearing)


def _insight(understanding: Understanding) -> int:
    subject = understanding.subject
    if understanding.correction or understanding.revision or understanding.for_asker:
        return 2
    is_whole = understanding.reading.plain and not _is_remark(understanding.reading)
    return int(not is_whole and subject is not None and bool(subject.turn.actions))


def _are_twins(first: Hearing, second: Hearing) -> bool:
    a, b = first.reading, second.reading
    # One satellite hears a thing once: the same words again were said again.
    if any(other.speaker.device_id == second.speaker.device_id for other in first.group):
        return False
    if len({first.speaker.person, second.speaker.person} - {None}) > 1:
        return False
    means_the_same = _meaning(a) == _meaning(b)
    is_alike = text_similarity(a.key, b.key) >= _NEARLY_THE_SAME
    if _is_remark(a) or _is_remark(b):
        return is_alike or (means_the_same and _is_remark(a) and _is_remark(b))
    # "Lights on" in two rooms may well be two people, and neither may be left in the dark.
    is_for_one_place = bool(a.areas or a.entities) and not a.is_question
    return is_for_one_place and means_the_same and is_alike


def _is_remark(reading: Reading) -> bool:
    """Tell words that lean on what came before them."""
    points_back = reading.direction is not None and not (reading.domains or reading.names_place)
    return bool(
        reading.alternative
        or (reading.follow_up and not reading.plain)
        or reading.reaction is not Reaction.NONE
        or reading.cues & _ABOUT_WHAT_WAS_DONE
        or reading.step is not None
        or points_back
    )


def _meaning(reading: Reading) -> tuple[object, ...]:
    judges = (
        None if reading.alternative else (reading.reaction, reading.cues & _ABOUT_WHAT_WAS_DONE)
    )
    return (reading.areas, reading.entities, reading.direction, reading.value, reading.step, judges)
