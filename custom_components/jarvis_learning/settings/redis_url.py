"""Shows a Redis URL in a form without its password, and puts the password back."""

from collections.abc import Iterable
import re
from urllib.parse import urlsplit

from ..core.urls import hide_secrets, restore_secrets

ASTERISKS = "********"

_DEFAULT_PORT = 6379
_SIGN_IN = re.compile(r"^((?:redis|rediss|unix)[:/]+)?.*@", re.IGNORECASE | re.DOTALL)
_WELL_FORMED = re.compile(rf"\w+://([^:/]*:{re.escape(ASTERISKS)}@|[\w.-]+@[^@]*$|/)")


def shown_url(url: str) -> str:
    """Return a URL with asterisks for its password, also one that is mistyped."""
    shown = hide_secrets(url, ASTERISKS)
    # In what is no URL, anything before the @ may be the password.
    return shown if _WELL_FORMED.match(shown) else _SIGN_IN.sub(rf"\1{ASTERISKS}@", shown)


def with_password(typed: str, known: Iterable[str]) -> str:
    """Replace the asterisks from a known URL of the same server. No other gets its password."""
    server = _server(typed)
    for url in known:
        if server and _server(url) == server:
            typed = restore_secrets(typed, url, ASTERISKS)
    return typed


def _server(url: str) -> tuple[object, ...] | None:
    try:
        parts = urlsplit(url)
        port = parts.port or _DEFAULT_PORT
    except ValueError:
        return None
    return parts.scheme, parts.hostname or parts.path, port
