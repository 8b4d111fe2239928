"""Tells whether an Ollama server answers at an address."""

from http import HTTPStatus

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from . import core_ollama

_TIMEOUT = aiohttp.ClientTimeout(total=10)


async def async_ollama_problem(hass: HomeAssistant, url: str) -> str | None:
    """Return the translation key of what is wrong with a server, or None."""
    key = None if "@" in url else core_ollama.api_key(hass, url)
    headers = {"Authorization": f"Bearer {key}"} if key else None
    try:
        async with async_get_clientsession(hass).get(
            f"{url}/api/tags", headers=headers, timeout=_TIMEOUT, allow_redirects=False
        ) as response:
            if response.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
                return "ollama_refused"
            answer = await response.json(content_type=None)
    except aiohttp.ClientError, TimeoutError:
        return "ollama_unreachable"
    except ValueError:
        return "not_ollama"
    return None if isinstance(answer, dict) and "models" in answer else "not_ollama"
