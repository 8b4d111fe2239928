"""What this feature is handed."""

from dataclasses import dataclass

from ...learning.rules import RuleBook
from ..thresholds.feature import ThresholdParts
from .engine import Reports


@dataclass(frozen=True, slots=True)
class ReportParts:
    """The reports, the rules that they speak of, and the thresholds that move with each."""

    reports: Reports
    rules: RuleBook
    adapting: ThresholdParts
