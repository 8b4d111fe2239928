"""Learns from people's reactions when to keep quiet."""

from .evidence import gather_evidence
from .records import Kind, Notification, NotificationReaction, NotificationScore
from .scoring import score_of
from .tracker import NotificationTracker
from .verdicts import NotificationRequest

__all__ = [
    "Kind",
    "Notification",
    "NotificationReaction",
    "NotificationRequest",
    "NotificationScore",
    "NotificationTracker",
    "gather_evidence",
    "score_of",
]
