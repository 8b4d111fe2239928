"""Checks settings."""

from collections.abc import Mapping
from typing import Any

from ..learning.codec import decode
from ..learning.settings import Settings


def settings_from_options(options: Mapping[str, Any]) -> Settings:
    """Return the settings that a config entry's options stand for."""
    return decode(Settings, dict(options))
