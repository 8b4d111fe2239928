"""What this feature is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.facts import Action
from ...learning.actions import ActionFlow
from ...learning.corrections import CorrectionMemory
from ...learning.outcomes import OutcomeTracker
from ..feedback.engine import FeedbackTracker
from ..quality.engine import QualityTracker


@dataclass(frozen=True, slots=True)
class OutcomeParts:
    """Outcomes and corrections, and the exchanges and ratings that are shown with them."""

    outcomes: OutcomeTracker
    actions: ActionFlow
    corrections: CorrectionMemory
    quality: QualityTracker
    feedback: FeedbackTracker
    without_excluded: Callable[[Action], Action | None]
