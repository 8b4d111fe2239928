"""Thresholds that follow people's reactions, within constant bounds."""

from .limits import LIMITS, Threshold
from .records import Evidence, Proposal, ProposalStatus
from .tracker import Analysis, Thresholds

__all__ = [
    "LIMITS",
    "Analysis",
    "Evidence",
    "Proposal",
    "ProposalStatus",
    "Threshold",
    "Thresholds",
]
