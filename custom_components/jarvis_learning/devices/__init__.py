"""What is known about each kind of device. It is free of Home Assistant."""

from .attributes import ASPECTS, ATTRIBUTES, aspect_of
from .domains import DOMAINS, NAMED_DOMAINS, entry_of
from .values import ANY_VALUE, DeviceState, Value

__all__ = [
    "ANY_VALUE",
    "ASPECTS",
    "ATTRIBUTES",
    "DOMAINS",
    "NAMED_DOMAINS",
    "DeviceState",
    "Value",
    "action_type_for",
    "aspect_of",
    "domain_in",
    "domain_of",
    "entry_of",
]

_ACTION_PREFIX = "set_"


def domain_of(entity_id: str) -> str:
    """Return an entity id's domain."""
    return entity_id.partition(".")[0]


def action_type_for(domain: str) -> str:
    """Return the stored and public name for working a domain."""
    return _ACTION_PREFIX + domain


def domain_in(action_type: str) -> str:
    """Return an action type's domain. One that an automation made up is returned as it is."""
    return action_type.removeprefix(_ACTION_PREFIX)
