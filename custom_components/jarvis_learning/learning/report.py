"""Self-reports."""

from .environment import Environment
from .fixes import FixInbox
from .knowledge import KnowledgeStore
from .rules import RuleBook


class Reports:
    """Self-reports."""

    def __init__(
        self, env: Environment, rules: RuleBook, fixes: FixInbox, knowledge: KnowledgeStore
    ) -> None:
        """Create the tables."""
