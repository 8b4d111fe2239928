"""What Home Assistant's own Ollama integration knows about a server."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_MODEL, CONF_URL
from homeassistant.core import HomeAssistant

_DEFAULT_CONTEXT_SIZE = 8192


def api_key(hass: HomeAssistant, url: str) -> str | None:
    """Return the key that is set up for this very server."""
    keys = (_config(entry).get(CONF_API_KEY) for entry in _entries(hass, url))
    return next((str(key).strip() for key in keys if key), None)


def context_size(hass: HomeAssistant, url: str, model: str) -> int:
    """Return the size that Assist uses the model with, because another one would reload it."""
    for entry in _entries(hass, url):
        for agent in entry.subentries.values():
            if agent.data.get(CONF_MODEL) in (model, f"{model}:latest"):
                return int(agent.data.get("num_ctx", _DEFAULT_CONTEXT_SIZE))
    return _DEFAULT_CONTEXT_SIZE


def _entries(hass: HomeAssistant, url: str) -> list[ConfigEntry]:
    return [
        entry
        for entry in hass.config_entries.async_entries(
            "ollama", include_ignore=False, include_disabled=False
        )
        if str(_config(entry).get(CONF_URL)).rstrip("/") == url.rstrip("/")
    ]


def _config(entry: ConfigEntry) -> dict[str, Any]:
    return {**entry.data, **entry.options}
