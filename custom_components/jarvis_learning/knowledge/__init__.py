"""Parses uploads and keeps the search index."""

from homeassistant.core import HomeAssistant


class Library:
    """The search index."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start empty."""
