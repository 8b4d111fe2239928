"""Ratings, their triage and the backlog."""
