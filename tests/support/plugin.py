"""Loaded before every other pytest plugin, to fit the Home Assistant plugin to newer cores."""

# From 2026.12 on, core aliases httpx, and refuses to load once another plugin has imported it.
import homeassistant  # noqa: F401

# isort: split
# These patch helpers that components bind on import, so they come before any component.
from pytest_homeassistant_custom_component import patch_json, patch_recorder, patch_time  # noqa: F401

# isort: split
from homeassistant.components import logger
from homeassistant.components.logger.helpers import _clear_logger_overwrites

# The plugin imports this from the package, which no longer re-exports it in 2026.12.
logger._clear_logger_overwrites = _clear_logger_overwrites
