"""Adaptive thresholds."""
