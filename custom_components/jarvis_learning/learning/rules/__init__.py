"""What each person wants when they do not say."""

from .book import RuleBook
from .learning import RuleLearning
from .records import Rule, RuleStatus, RuleType, Situation

__all__ = [
    "Rule",
    "RuleBook",
    "RuleLearning",
    "RuleStatus",
    "RuleType",
    "Situation",
]
