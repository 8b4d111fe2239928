"""Reads a sentence as a reaction to an announcement."""

from ....core.facts import Heard
from ....language import Cue, Reaction
from ....language.phrasebook import Phrasebook
from .records import NotificationReaction

_GENERAL = {
    Reaction.THANKS: NotificationReaction.THANKED,
    Reaction.COMPLAINT: NotificationReaction.DISMISSED,
}
_WITH_OWN_WORDS = (NotificationReaction.DISMISSED, NotificationReaction.ACKNOWLEDGED)
_ABOUT_A_COMMAND = frozenset({Cue.UNDO, Cue.REVERT, Cue.ONLY_ASKED, Cue.NOT_FOR_YOU})


def spoken_reaction(heard: Heard, phrases: Phrasebook) -> NotificationReaction | None:
    """Return what a sentence says about an announcement that came just before it."""
    understanding, reading = heard.understanding, heard.understanding.reading
    if understanding.echo or understanding.correction or reading.cues & _ABOUT_A_COMMAND:
        return None
    if reading.reaction in _GENERAL or heard.turn.actions:  # "Stop it" may have stopped music.
        return _GENERAL.get(reading.reaction)
    filler = phrases.variants("notifications.filler", reading.language)
    said = " ".join(word for word in reading.key.split() if word not in filler)
    for reaction in _WITH_OWN_WORDS:
        if said in phrases.variants(f"notifications.{reaction}", reading.language):
            return reaction
    return None
