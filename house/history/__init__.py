"""Four simulated weeks of a household, lived through by the real trackers on a turned clock."""

import homeassistant  # noqa: F401 - It must come before the integration, whose libraries it aliases.

from .incidents import OFFLINE_DEVICE
from .weeks import simulate

__all__ = ["OFFLINE_DEVICE", "simulate"]
