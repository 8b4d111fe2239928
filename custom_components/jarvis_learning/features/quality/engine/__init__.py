"""How well each sentence was answered."""

from .records import EXCHANGES, Exchange, QualityCounts, Result
from .tracker import QualityTracker, asks_again

__all__ = ["EXCHANGES", "Exchange", "QualityCounts", "QualityTracker", "Result", "asks_again"]
