"""From reactions to a score, and from the score to a cooldown."""

from collections.abc import Mapping

from ....core.record import DAY
from .records import NotificationReaction

type Reactions = Mapping[str, NotificationReaction]

NEUTRAL_SCORE = 0.5
QUIET_SECONDS = 3 * DAY

_WEIGHT = 0.2
_QUIET_SCORE = 0.17  # Five dismissals in a row, from a neutral score.
_LONGEST_STRETCH = 4.0
_POINTS = {
    NotificationReaction.DISMISSED: 0.0,
    NotificationReaction.IGNORED: 0.3,
    NotificationReaction.ACKNOWLEDGED: 0.7,
    NotificationReaction.ENGAGED: 0.9,
    NotificationReaction.THANKED: 1.0,
}


def score_of(recent: Reactions) -> float:
    """Return a score from 0 to 1. Each reaction pulls it a fifth of the way to its points."""
    score = NEUTRAL_SCORE
    for _, reaction in sorted(recent.items()):
        pulled = score + _WEIGHT * (_POINTS[reaction] - score)
        # Silence must not wake a quiet event type, nor a nod cost a well-liked one.
        score = max(score, pulled) if reaction.is_welcome else min(score, pulled)
    return round(score, 4)


def stretch(score: float) -> float:
    """Return what the cooldown is multiplied by: 4 at a score of 0, 1 at 0.5, and a half at 1."""
    return float((_LONGEST_STRETCH if score < NEUTRAL_SCORE else 2.0) ** (1 - 2 * score))


def is_quiet(recent: Reactions) -> bool:
    """Tell whether an event type is always dismissed. One welcome reaction ends that."""
    return score_of(recent) < _QUIET_SCORE and not recent[max(recent)].is_welcome
