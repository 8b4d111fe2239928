"""What can be wrong with storage, and how the household hears of it."""

from collections.abc import Callable
from enum import StrEnum
import logging

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)


class Problem(StrEnum):
    """The values of `Storage.problem`. Those of Redis are the config flow's errors too."""

    WRITE_FAILED = "write_failed"
    INVALID_URL = "invalid_url"
    CANNOT_CONNECT = "cannot_connect"
    TIMEOUT = "timeout"
    INVALID_CERTIFICATE = "invalid_certificate"
    INVALID_AUTH = "invalid_auth"
    INVALID_DATABASE = "invalid_database"
    NO_PERMISSION = "no_permission"
    READ_ONLY = "read_only"
    REDIS_FULL = "redis_full"
    REDIS_ERROR = "redis_error"
    FOREIGN_KEYS = "foreign_keys"
    NEWER_FORMAT = "newer_format"
    TAKEN_OVER = "taken_over"


class Notice(StrEnum):
    """Storage's repair issues."""

    DAMAGED = "storage_damaged"
    NEWER_FORMAT = "storage_newer_format"
    WRITE_FAILED = "storage_write_failed"
    REDIS_FOREIGN_KEYS = "redis_foreign_keys"
    REDIS_NEWER_FORMAT = "redis_newer_format"
    REDIS_TAKEN_OVER = "redis_taken_over"
    INCOMPLETE_RESTORE = "redis_incomplete_restore"


LOSSES = frozenset({Notice.DAMAGED, Notice.INCOMPLETE_RESTORE})
"""These tell of what has happened, so a reload does not end them."""


# An outage passes by itself. These do not.
_NOTICES = {
    Problem.WRITE_FAILED: Notice.WRITE_FAILED,
    Problem.FOREIGN_KEYS: Notice.REDIS_FOREIGN_KEYS,
    Problem.NEWER_FORMAT: Notice.REDIS_NEWER_FORMAT,
    Problem.TAKEN_OVER: Notice.REDIS_TAKEN_OVER,
}


def raise_notice(hass: HomeAssistant, notice: Notice, **placeholders: str) -> None:
    """Show a repair issue."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        notice,
        is_fixable=False,
        is_persistent=notice is Notice.INCOMPLETE_RESTORE,
        severity=ir.IssueSeverity.WARNING if notice in LOSSES else ir.IssueSeverity.ERROR,
        translation_key=notice.value,
        translation_placeholders=placeholders,
    )


def clear_notices(hass: HomeAssistant, *notices: Notice) -> None:
    """Take repair issues back."""
    for notice in notices:
        ir.async_delete_issue(hass, DOMAIN, notice)


class Health:
    """The problem of one copy. It is logged once when it begins and once when it ends."""

    def __init__(self, hass: HomeAssistant, name: str, changed: Callable[[], None]) -> None:
        """`name` is the copy's name in the log."""
        self.problem: Problem | None = None
        self._hass = hass
        self._name = name
        self._changed = changed

    def fail(self, problem: Problem, reason: str) -> None:
        """Note that the copy cannot be written."""
        if problem is not self.problem:
            _LOGGER.warning("Cannot write to %s (%s): %s", self._name, problem, reason)
            self._become(problem)
            if problem in _NOTICES:
                raise_notice(self._hass, _NOTICES[problem], reason=reason)

    def recover(self) -> None:
        """Note that the copy is up to date."""
        if self.problem:
            _LOGGER.info("Writing to %s works again", self._name)
            self._become(None)

    def _become(self, problem: Problem | None) -> None:
        if self.problem in _NOTICES:
            clear_notices(self._hass, _NOTICES[self.problem])
        self.problem = problem
        self._changed()
