"""What people wanted instead."""

from .memory import CorrectionMemory
from .records import Source, StoredCorrection

__all__ = ["CorrectionMemory", "Source", "StoredCorrection"]
