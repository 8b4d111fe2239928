"""Learns from people's reactions when to keep quiet."""

from .evidence import gather_evidence
from .records import Kind, Mode, Notification, NotificationReaction, NotificationScore
from .scoring import score_of
from .tracker import NotificationTracker
from .verdicts import Decision, NotificationRequest

__all__ = [
    "Decision",
    "Kind",
    "Mode",
    "Notification",
    "NotificationReaction",
    "NotificationRequest",
    "NotificationScore",
    "NotificationTracker",
    "gather_evidence",
    "score_of",
]
