"""Reads what is wanted from the fields that corrections and rules share."""

import math

import voluptuous as vol

from ..core.preference import Preference, WantedArea, WantedDevice, WantedValue
from ..devices import ATTRIBUTES
from ..exceptions import invalid
from .fields import NAME
from .request import Request

WANTED_FIELDS = {
    vol.Optional("to_area"): NAME,
    vol.Optional("to_entity"): NAME,
    vol.Optional("attribute"): NAME,
    vol.Optional("value"): vol.Coerce(float),
}


def preference_of(request: Request) -> Preference:
    """Return the one area, entity or value that a call names."""
    data = request.data
    given = [field for field in ("to_area", "to_entity", "attribute") if field in data]
    if len(given) != 1 or ("attribute" in data) != ("value" in data):
        raise invalid("correction_needs_one_target")
    if area := request.area("to_area"):
        return WantedArea(area)
    if entity_id := request.entity("to_entity"):
        return WantedDevice(entity_id)
    name, value = data["attribute"], data["value"]
    if (attribute := ATTRIBUTES.get(name)) is None:
        raise invalid("unknown_attribute", attribute=name, known=", ".join(ATTRIBUTES))
    if math.isnan(value) or not attribute.lowest <= value <= attribute.highest:
        raise invalid(
            "value_out_of_range",
            attribute=name,
            value=f"{value:g}",
            lowest=attribute.lowest,
            highest=attribute.highest,
        )
    return WantedValue(name, value)
