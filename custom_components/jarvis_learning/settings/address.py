"""The address of a server, whose password is never shown."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from ..core.urls import REDACTED, hide_secrets, split_url
from ..exceptions import invalid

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
    if " " in url or (parts := split_url(url, _LONGEST)) is None:
        return False
    # An @ after the host means that a password holds a slash, and would be taken for a path.
    plain = not (parts.query or "@" in parts.path)
    return parts.scheme in ("http", "https") and bool(parts.hostname) and plain


def restore_password(url: str, present: str | None) -> str:
    """Return the address meant by one that we showed. A password goes to no other server."""
    if f"{REDACTED}@" not in url:
        return url
    if present is not None and hide_secrets(present) == url:
        return present
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
