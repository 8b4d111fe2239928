"""Puts like feedback together."""

from collections import Counter

from ....core.environment import Environment
from ....core.table import Table
from ....language import MixedLexicon
from ....language.spelling import overlap
from .records import ABOUT_STYLE, Feedback, FeedbackCategory, FeedbackStatus, Urgency

_ALIKE = 0.5
_COMPARED = 100
_READ_LENGTH = 400


class Groups:
    """A group has the id of its first item. Only open items add to its size."""

    def __init__(self, env: Environment, table: Table[Feedback]) -> None:
        """Follow the table."""
        self._table = table
        self._env = env
        self._sizes: Counter[str | None] | None = None
        table.follow(self._reset)
        env.ledger.restored.connect(self._reset)

    def find(self, feedback: Feedback) -> str:
        """Return the group for a triaged item."""
        kind = (feedback.category, feedback.fault)
        others = [
            other
            for other in reversed(self._table)
            if other.status is FeedbackStatus.ACTIONABLE
            and (other.category, other.fault) == kind
            and other.id != feedback.id
        ]
        alike = (
            other.group
            for other in others[:_COMPARED]
            if _are_alike(feedback, other, self._env.reader.words)
        )
        return next(alike, None) or feedback.id

    def size(self, feedback: Feedback) -> int:
        """Return the number of open items in an item's group, and at least 1."""
        if self._sizes is None:
            open_items = (item for item in self._table if item.status is FeedbackStatus.ACTIONABLE)
            self._sizes = Counter(item.group for item in open_items if item.group)
        return max(self._sizes[feedback.group], 1)

    def urgency(self, feedback: Feedback) -> Urgency | None:
        """Return the urgency, one step higher each time that the group doubles."""
        return feedback.urgency and feedback.urgency.raised(self.size(feedback).bit_length() - 1)

    def _reset(self, *_records: object) -> None:
        self._sizes = None


def _are_alike(first: Feedback, second: Feedback, words: MixedLexicon) -> bool:
    if first.category in ABOUT_STYLE and first.person == second.person:
        return True
    requested = first.category is FeedbackCategory.FEATURE_REQUEST
    comments = _terms(first.comment, words), _terms(second.comment, words)
    questions = _terms(first.text, words), _terms(second.text, words)
    if overlap(*comments) >= _ALIKE or (not requested and overlap(*questions) >= _ALIKE):
        return True
    same_place = (first.subject, first.topic) == (second.subject, second.topic)
    no_words = not all(comments) and not all(questions)
    same_failure = first.failure is not None and first.failure is second.failure
    return same_place and ((first.fault and same_failure) or (no_words and bool(first.subject)))


def _terms(text: str | None, words: MixedLexicon) -> frozenset[str]:
    return words.terms((text or "")[:_READ_LENGTH]) - words.judging - words.wishing
