"""A fixed prompt line for a person who has twice found fault with how they were answered."""

from collections import Counter

from ....core.environment import Environment
from ....core.facts import Delivery
from ....core.table import Table
from ....learning.prompt import PromptRequest
from .records import ABOUT_STYLE, Feedback, FeedbackCategory, FeedbackStatus

_ITEMS_FOR_A_LINE = 2


class ReplyStyle:
    """The line goes when an administrator resolves or dismisses the items."""

    def __init__(self, env: Environment, table: Table[Feedback]) -> None:
        """Follow the table."""
        self._env = env
        self._table = table
        self._lines: dict[str | None, list[FeedbackCategory]] | None = None
        table.follow(self._reset)
        env.ledger.restored.connect(self._reset)
        env.reconfigured.connect(self._reset)

    def section(self, request: PromptRequest, limit: int) -> Delivery | None:
        """Return the lines for the speaker."""
        if self._lines is None:
            self._lines = self._count()
        if not (categories := self._lines.get(request.person)):
            return None
        say = self._env.phrases.say
        lines = (f"- {say(f'feedback.line_{c}', request.language)}" for c in categories)
        text = "\n".join([say("feedback.heading", request.language), *lines])
        return Delivery(text=text) if len(text) <= limit else None

    def _count(self) -> dict[str | None, list[FeedbackCategory]]:
        if not self._env.settings.feedback.enabled:
            return {}
        counts = Counter(
            (item.person, item.category)
            for item in self._table
            if item.person and not item.speaker
            if (item.status is FeedbackStatus.ACTIONABLE or not item.reviewed)
        )
        return {
            person: [c for c in ABOUT_STYLE if counts[person, c] >= _ITEMS_FOR_A_LINE]
            for person, _ in counts
            if not self._env.excludes_person(person)
        }

    def _reset(self, *_records: object) -> None:
        self._lines = None
