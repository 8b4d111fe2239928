"""Validators for the fields that several services have."""

from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..core.clock import Period

NAME = vol.All(cv.string, vol.Length(min=1, max=255))
"""An id or another short value. `Request` says whether it exists."""
ACTION_TYPE = vol.All(cv.slug, vol.Length(max=64))
LANGUAGE = vol.All(cv.string, vol.Match(r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}$"))
PERIOD = vol.Coerce(Period)

PERSON = {vol.Optional("person"): NAME}


def as_given(value: Any) -> Any:
    """Leave a field to its handler, whose errors are translated and repeat no secret."""
    return value
