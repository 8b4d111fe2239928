"""The address of a server, whose password is never shown."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from ..exceptions import invalid

HIDDEN = "**REDACTED**"
_LONGEST = 2000


@dataclass(frozen=True, slots=True)
class Address:
    """An HTTP or HTTPS address."""

    def read(self, setting: str, value: Any) -> str:
        """Read an address. The error does not repeat it, because of the password."""
        url = value.strip().rstrip("/") if isinstance(value, str) else ""
        if not _is_address(url):
            raise invalid("setting_not_address", setting=setting)
        return url


def _is_address(url: str) -> bool:
    if len(url) > _LONGEST or not url.isprintable() or " " in url:
        return False
    try:
        parts = urlsplit(url)
        reachable = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # An @ after the host means that a password holds a slash, and would be taken for a path.
    plain = not (parts.query or parts.fragment or "@" in parts.path)
    return parts.scheme in ("http", "https") and reachable and plain


def hide_password(url: str) -> str:
    """Return an address with a mark in place of its password, or of a lone token."""
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    if not login:
        return url
    user = "" if parts.password is None else f"{parts.username}:"
    return parts._replace(netloc=f"{user}{HIDDEN}@{host}").geturl()


def restore_password(url: str, present: str | None) -> str:
    """Return the address meant by one that we showed. A password goes to no other server."""
    if f"{HIDDEN}@" not in url:
        return url
    if present is not None and hide_password(present) == url:
        return present
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
