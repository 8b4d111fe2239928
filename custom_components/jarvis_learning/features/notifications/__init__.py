"""Notifications that learn when to keep quiet."""
