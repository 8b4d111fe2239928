"""Gives rules back what a correction cost them, when its speaker takes it back."""

from collections import deque
from dataclasses import dataclass

from ...core.environment import Environment
from .book import RuleBook
from .records import Ending, Rule, Scope

_LATEST = 20


@dataclass(frozen=True, slots=True)
class _Loss:
    correction_id: str
    rule_id: str
    before: Scope
    after: Scope | None


class Losses:
    """The rules that the latest corrections ended or narrowed, in memory only."""

    def __init__(self, env: Environment, book: RuleBook) -> None:
        """Start with none."""
        self._book = book
        self._losses: deque[_Loss] = deque(maxlen=_LATEST)
        env.forgotten.connect(self._losses.clear)

    def note(self, correction_id: str, rules_before: list[Rule]) -> None:
        """Compare the rules from before a correction with those that stand now."""
        for rule in rules_before:
            now = self._book.table.get(rule.id)
            if now is None or not now.scope.contains(rule.scope):
                after = now.scope if now else None
                self._losses.append(_Loss(correction_id, rule.id, rule.scope, after))

    def make_good(self, correction_id: str) -> None:
        """Restore each rule that is still as the correction left it."""
        book = self._book
        for loss in [loss for loss in self._losses if loss.correction_id == correction_id]:
            self._losses.remove(loss)
            if (rule := book.table.get(loss.rule_id)) and rule.scope == loss.after:
                book.table.put(rule.within(loss.before))
            ended = book.withdrawn.get(loss.rule_id)
            if ended and ended.reason is Ending.CORRECTED and book.may_approve(ended):
                book.put_back(ended, ended.previous_status)
