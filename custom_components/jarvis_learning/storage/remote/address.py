"""Where in Redis a home keeps its data, as a person types it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
import re
from typing import Any, Final, Self

from ...const import CONF_KEY_PREFIX, CONF_REDIS_URL, DEFAULT_KEY_PREFIX
from ...core.urls import split_url

CONF_LINK: Final = "link"
"""In a config entry's data: tells each reconfiguration from the one before."""

_LONGEST_URL = 2048
_PREFIX = re.compile(r"[\w.:-]{1,64}")
_DATABASE = re.compile(r"/?(\d{1,9}/?)?")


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
        """Whether the URL names a socket, or a server and perhaps a database."""
        if (parts := split_url(self.url, _LONGEST_URL)) is None:
            return False
        if parts.scheme == "unix":
            return parts.path.startswith("/") and not parts.hostname
        is_tcp = parts.scheme in ("redis", "rediss") and bool(parts.hostname)
        return is_tcp and _DATABASE.fullmatch(parts.path) is not None
