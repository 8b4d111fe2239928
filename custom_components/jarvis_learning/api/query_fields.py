"""Fields that several queries have."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import voluptuous as vol

from .fields import LANGUAGE
from .request import Request, Response, Service

PAGE = {
    vol.Optional("limit", default=20): vol.All(int, vol.Range(1, 200)),
    vol.Optional("offset", default=0): vol.All(int, vol.Range(0, 2**31)),
}


def query[T](
    name: str, handler: Callable[[Request, T], Awaitable[Response]], *fields: Mapping[Any, Any]
) -> Service[T]:
    """Return a query that takes a language besides these fields."""
    schema = {key: value for group in fields for key, value in group.items()}
    return Service(
        name, {vol.Optional("language"): LANGUAGE, **schema}, handler, query=True, command=name
    )


def page_of[T](request: Request, rows: Sequence[T]) -> Sequence[T]:
    """Return the rows that `offset` and `limit` ask for."""
    start = request.data["offset"]
    return rows[start : start + request.data["limit"]]
