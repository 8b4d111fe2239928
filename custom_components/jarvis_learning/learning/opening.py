"""Tells a conversation that the house began from one that a person began."""

from collections.abc import Iterable


def was_prompted(earlier_roles: Iterable[str]) -> bool:
    """Tell from a chat log's entries before a sentence that only the house has spoken.

    `assist_satellite.start_conversation` leaves its message so, in a new chat log.
    """
    roles = set(earlier_roles)
    return "assistant" in roles and "user" not in roles
