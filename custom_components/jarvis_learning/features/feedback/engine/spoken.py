"""Tells a spoken rating from politeness and from the correction of a device."""

from ....core.facts import Heard
from ....language import Cue, MixedLexicon, Reaction, Reading
from .records import BEST, WORST

_NOT_A_RATING = frozenset({Cue.UNDO, Cue.REVERT, Cue.NOT_FOR_YOU})


def spoken_rating(heard: Heard, words: MixedLexicon) -> int | None:
    """Return the rating that a sentence gives the speaker's last request, if it is one."""
    understanding = heard.understanding
    reading, subject = understanding.reading, understanding.subject
    if subject is None or not subject.recorded or reading.cues & _NOT_A_RATING:
        return None
    if reading.reaction is Reaction.THANKS:
        return BEST if Cue.PRAISE in reading.cues else None
    if not _complains(reading, words):
        return None
    corrects_device = subject.turn.actions and (understanding.correction or reading.has_request)
    return None if corrects_device or heard.turn.actions else WORST


def is_only_a_reaction(heard: Heard, words: MixedLexicon) -> bool:
    """Tell a sentence that is about the last answer, and so is not the turn to rate."""
    reading = heard.understanding.reading
    if heard.turn.actions:
        return False
    if any(call.name.endswith("give_feedback") for call in heard.turn.tool_calls):
        return True
    return _objects(reading, words) or (
        reading.reaction is not Reaction.NONE and not reading.has_request
    )


def _complains(reading: Reading, words: MixedLexicon) -> bool:
    return reading.reaction is Reaction.COMPLAINT or _objects(reading, words)


def _objects(reading: Reading, words: MixedLexicon) -> bool:
    return not reading.is_question and words.says("objection", reading.key)
