"""Conversations that go round in circles."""

from .tracker import LoopTracker

__all__ = ["LoopTracker"]
