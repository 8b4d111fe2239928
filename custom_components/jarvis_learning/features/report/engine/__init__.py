"""The self-report: a week's figures, what follows from them, and both in words."""

from .records import Report
from .reports import Draft, Reports

__all__ = ["Draft", "Report", "Reports"]
