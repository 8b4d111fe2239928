"""Conversations that go round in circles."""

from .patterns import LoopKind
from .tracker import Loop, LoopTracker

__all__ = ["Loop", "LoopKind", "LoopTracker"]
