"""What became of each action."""

from .records import Outcome, Reason, Verdict
from .statistics import OutcomeStatistics, OutcomeSummary
from .tracker import OutcomeTracker

__all__ = ["Outcome", "OutcomeStatistics", "OutcomeSummary", "OutcomeTracker", "Reason", "Verdict"]
