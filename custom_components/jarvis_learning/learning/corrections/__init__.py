"""What people wanted instead."""

from .memory import CorrectionMemory
from .records import CorrectionSource, StoredCorrection

__all__ = ["CorrectionMemory", "CorrectionSource", "StoredCorrection"]
