"""What this feature is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.facts import Turn
from ...learning.dialogue import Dialogue
from ..loops.engine import LoopTracker
from .engine import QualityTracker


@dataclass(frozen=True, slots=True)
class QualityParts:
    """The tracker, and what it takes to report an exchange."""

    quality: QualityTracker
    dialogue: Dialogue
    loops: LoopTracker
    hear: Callable[[Turn], object]
