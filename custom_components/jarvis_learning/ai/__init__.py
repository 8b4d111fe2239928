"""Ollama or an AI Task entity. Every use has a path without a model."""

from .models import Models

__all__ = ["Models"]
