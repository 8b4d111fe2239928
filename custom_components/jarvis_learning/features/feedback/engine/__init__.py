"""Ratings, their triage, and what follows from it."""

from .records import Feedback, FeedbackSource, FeedbackStatus, RatedTurn, Triage, Urgency
from .tracker import FeedbackTracker
from .value_complaints import ValueComplaints

__all__ = [
    "Feedback",
    "FeedbackSource",
    "FeedbackStatus",
    "FeedbackTracker",
    "RatedTurn",
    "Triage",
    "Urgency",
    "ValueComplaints",
]
