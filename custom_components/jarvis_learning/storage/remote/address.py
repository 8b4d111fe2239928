"""Where in Redis a home keeps its data, as a person types it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
import re
from typing import Any, Final, Self
from urllib.parse import urlsplit

from ...const import CONF_KEY_PREFIX, CONF_REDIS_URL, DEFAULT_KEY_PREFIX

CONF_LINK: Final = "link"
"""In a config entry's data: tells each reconfiguration from the one before."""

_HIDDEN = "********"
_LONGEST_URL = 2048
_PREFIX = re.compile(r"[\w.:-]{1,64}")
_DATABASE = re.compile(r"/?(\d{1,9}/?)?")
_PASSWORDS = (
    re.compile(r"^(\w+://[^:/]*:)(.+)(?=@)"),
    re.compile(r"([?&]password=)([^&]+)"),
    re.compile(r"([?&]ssl_password=)([^&]+)"),
)


@dataclass(frozen=True, slots=True)
class Address:
    """A server and a key prefix."""

    url: str = field(repr=False)
    prefix: str

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self | None:
        """Return the address in a config entry's data or a form, or None for local storage."""
        url = (data.get(CONF_REDIS_URL) or "").strip()
        prefix = (data.get(CONF_KEY_PREFIX) or "").strip().rstrip(":")
        return cls(url, prefix or DEFAULT_KEY_PREFIX) if url else None

    def key(self, name: str) -> str:
        """Return the full name of one of our keys."""
        return f"{self.prefix}:{name}"

    @property
    def has_valid_prefix(self) -> bool:
        """Whether the prefix is free of what `SCAN` would take for a pattern."""
        return _PREFIX.fullmatch(self.prefix) is not None

    @property
    def has_valid_url(self) -> bool:
        """Whether the URL is whole. A raw `/` or `#` in a password would make it name a host."""
        try:
            parts = urlsplit(self.url)
            port = parts.port
        except ValueError:
            return False
        if len(self.url) > _LONGEST_URL or parts.fragment or not self.url.isprintable():
            return False
        if parts.scheme == "unix":
            return parts.path.startswith("/") and not parts.hostname
        is_tcp = parts.scheme in ("redis", "rediss") and bool(parts.hostname) and port != 0
        return is_tcp and _DATABASE.fullmatch(parts.path) is not None


def hide_passwords(url: str) -> str:
    """Return a URL as a form may show it."""
    for pattern in _PASSWORDS:
        url = pattern.sub(rf"\g<1>{_HIDDEN}", url)
    return url


def reveal_passwords(typed: str, known: str) -> str:
    """Put the known passwords back where a person left the asterisks."""
    for pattern in _PASSWORDS:
        new, old = pattern.search(typed), pattern.search(known)
        if new and old and new[2] == _HIDDEN:
            typed = typed[: new.start(2)] + old[2] + typed[new.end(2) :]
    return typed
