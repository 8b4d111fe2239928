"""What this feature is handed."""

from dataclasses import dataclass

from ...core.simulation import Simulation
from ...core.table import Table
from ...learning.outcomes import OutcomeTracker
from ...learning.rules import RuleBook
from ..errors.engine import ErrorTracker
from ..feedback.engine import FeedbackTracker
from ..fixes.engine import FixInbox
from ..knowledge.engine import KnowledgeStore
from ..loops.engine import LoopTracker
from ..quality.engine import QualityTracker
from ..report.engine import Reports
from ..thresholds.engine import Thresholds


@dataclass(frozen=True, slots=True)
class OverviewParts:
    """The trackers that have a figure to show."""

    outcomes: OutcomeTracker
    rules: RuleBook
    quality: QualityTracker
    errors: ErrorTracker
    loops: LoopTracker
    fixes: FixInbox
    feedback: FeedbackTracker
    knowledge: KnowledgeStore
    thresholds: Thresholds
    reports: Reports
    simulation: Table[Simulation]
