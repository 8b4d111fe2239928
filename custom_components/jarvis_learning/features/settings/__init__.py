"""Changing the settings by a service."""
