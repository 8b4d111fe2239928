"""Takes URLs apart, and keeps the secrets in them from being shown."""

import re
from urllib.parse import SplitResult, urlsplit

REDACTED = "**REDACTED**"

_SECRETS = (
    re.compile(r"^(\w+://[^:/]*:)(.+)(?=@)"),
    re.compile(r"^(https?://)([^:/]+)(?=@[^@]*$)", re.IGNORECASE),  # A token with no user.
    re.compile(r"([?&]password=)([^&]+)"),
    re.compile(r"([?&]ssl_password=)([^&]+)"),
)


def split_url(url: str, longest: int) -> SplitResult | None:
    """Return the parts of a whole URL. A raw `/` or `#` in a password cuts one short."""
    try:
        parts = urlsplit(url)
        is_whole = parts.port != 0 and not parts.fragment
    except ValueError:
        return None
    return parts if is_whole and len(url) <= longest and url.isprintable() else None


def hide_secrets(url: str, mark: str = REDACTED) -> str:
    """Return a URL with a mark in place of each password or token."""
    for pattern in _SECRETS:
        url = pattern.sub(rf"\g<1>{mark}", url)
    return url


def restore_secrets(typed: str, known: str, mark: str) -> str:
    """Put the secrets of a known URL back where a person left the mark."""
    for pattern in _SECRETS:
        new, old = pattern.search(typed), pattern.search(known)
        if new and old and new[2] == mark:
            typed = typed[: new.start(2)] + old[2] + typed[new.end(2) :]
    return typed
