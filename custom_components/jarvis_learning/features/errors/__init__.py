"""Errors and their mitigations."""
