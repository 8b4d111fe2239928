"""Keeps a fault of ours from costing anyone their answer."""

from collections.abc import Iterator
from contextlib import contextmanager
import logging

_LOGGER = logging.getLogger(__name__)


@contextmanager
def optional(step: str) -> Iterator[None]:
    """Log an exception and go on without this step."""
    try:
        yield
    except Exception:
        _LOGGER.exception("Could not %s", step)
