"""Tells a spoken rating from politeness and from the correction of a device."""

from ....core.facts import Heard
from ....language import Cue, Reaction, Reading
from ....language.wordbook import WORDBOOK
from .records import BEST, WORST

_NOT_A_RATING = frozenset({Cue.UNDO, Cue.REVERT, Cue.NOT_FOR_YOU})


def spoken_rating(heard: Heard) -> int | None:
    """Return the rating that a sentence gives the speaker's last request, if it is one."""
    understanding = heard.understanding
    reading, subject = understanding.reading, understanding.subject
    if subject is None or not subject.recorded or reading.cues & _NOT_A_RATING:
        return None
    if reading.reaction is Reaction.THANKS:
        return BEST if Cue.PRAISE in reading.cues else None
    if not _complains(reading):
        return None
    corrects_device = subject.turn.actions and (understanding.correction or reading.has_request)
    return None if corrects_device or heard.turn.actions else WORST


def is_only_a_reaction(heard: Heard) -> bool:
    """Tell a sentence that is about the last answer, and so is not the turn to rate."""
    reading = heard.understanding.reading
    if heard.turn.actions:
        return False
    if any(call.name.endswith("give_feedback") for call in heard.turn.tool_calls):
        return True
    return _objects(reading) or (reading.reaction is not Reaction.NONE and not reading.has_request)


def _complains(reading: Reading) -> bool:
    return reading.reaction is Reaction.COMPLAINT or _objects(reading)


def _objects(reading: Reading) -> bool:
    return not reading.is_question and WORDBOOK.says("objection", reading.key)
