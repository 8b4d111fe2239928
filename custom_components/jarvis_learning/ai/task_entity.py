"""Requests to an AI Task entity, through its public action."""

from typing import Any

from homeassistant.core import HomeAssistant

from ..const import NAME
from .answers import ModelError, Schema


async def async_ask(
    hass: HomeAssistant, entity_id: str, instructions: str, text: str, schema: Schema | None
) -> object:
    """Return the entity's answer. A task has one text, so the data follows the instructions."""
    if hass.states.get(entity_id) is None:
        raise ModelError("the entity does not exist")
    data: dict[str, Any] = {
        "task_name": NAME,
        "entity_id": entity_id,
        "instructions": f"{instructions}\n\n{text}",
    }
    if schema:
        data["structure"] = _structure(schema)
    response = await hass.services.async_call(
        "ai_task", "generate_data", data, blocking=True, return_response=True
    )
    return (response or {}).get("data")


def _structure(schema: Schema) -> dict[str, Any]:
    return {
        name: {
            "description": part.get("description", name),
            "required": name in schema.get("required", ()),
            "selector": _selector(part),
        }
        for name, part in schema["properties"].items()
    }


def _selector(schema: Schema, *, multiple: bool = False) -> dict[str, Any]:
    kind = schema.get("type")
    if kind == "array":
        return _selector(schema.get("items", {}), multiple=True)
    if kind in ("number", "integer"):
        bounds = {end[:3]: schema[end] for end in ("minimum", "maximum") if end in schema}
        return {"number": {**bounds, "mode": "box", "step": "any" if kind == "number" else 1}}
    if "enum" in schema:
        return {"select": {"options": [str(one) for one in schema["enum"]], "multiple": multiple}}
    return {"boolean": {}} if kind == "boolean" else {"text": {"multiple": multiple}}
