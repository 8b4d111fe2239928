"""The self-report: a week's figures, what follows from them, and both in words."""

from .figures import Figures
from .records import Report, ReportSource
from .reports import Draft, Reports

__all__ = ["Draft", "Figures", "Report", "ReportSource", "Reports"]
