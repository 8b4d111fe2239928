"""Checks what a model answered: no reasoning, and the shape that was asked for."""

from collections.abc import Mapping
import json
import math
import re
from typing import Any

type Schema = Mapping[str, Any]
"""The JSON Schema of an object whose properties are scalars or lists of them."""

_THINKING = r"(?:\w+:)?(?:think|thinking|thought|reasoning)"
_TAG = re.compile(
    # Tags in any brackets, such as <think>, [/THINK] and <|end_of_thought|>.
    rf"<\|?\s*(?:(/|end_(?:of_)?)|(?:begin|start)_(?:of_)?)?\s*{_THINKING}\b[^<>]{{0,80}}>"
    rf"|[\[◁](/)?{_THINKING}[\]▷]"
    # Channels. Reasoning lasts until the final one begins.
    r"|<\|channel\|?>\s*(?:analysis|commentary|thought)"
    r"|(<channel\|>)"
    r"|(?P<final><\|channel\|?>\s*final|\[BEGIN FINAL RESPONSE\]|assistantfinal)",
    re.IGNORECASE,
)
_CONTROL_TOKEN = re.compile(
    r"<\|(?:im_)?start\|>\s*assistant|<\|\w{1,40}\|>|</?(?:answer|response)>"
    r"|\[END FINAL RESPONSE\]"
)
_FENCE = re.compile(r"\A```\w*|```\Z")
_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}


class ModelError(Exception):
    """The model gave no usable answer. The message holds none of its text."""


def without_thinking(text: str) -> str:
    """Drop reasoning, also where its opening or its closing tag is missing."""
    kept: list[str] = []
    depth = position = 0
    for tag in _TAG.finditer(text):
        if tag["final"]:
            kept, depth = [], 0
        elif not any(tag.groups()):
            if depth == 0:
                kept.append(text[position : tag.start()])
            depth += 1
        elif depth:
            depth -= 1
        else:
            kept.clear()  # The chat template opened the tag, so all before it is reasoning.
        position = tag.end()
    return _CONTROL_TOKEN.sub("", "".join(kept if depth else [*kept, text[position:]])).strip()


def as_text(answer: object) -> str:
    """Return the answer's text."""
    if not isinstance(answer, str) or not (text := _cleaned(answer)):
        raise ModelError("the answer is empty")
    return str(text)


def as_object(answer: object, schema: Schema) -> dict[str, Any]:
    """Return the answer as an object that fits the schema. Servers do not enforce all of it."""
    data = _cleaned(_parsed(answer) if isinstance(answer, str) else answer)
    if not isinstance(data, dict) or not _fits(data, schema):
        raise ModelError("the answer does not fit the schema")
    return {name: data[name] for name in schema.get("properties", data) if name in data}


def _parsed(text: str) -> object:
    for candidate in (text, _FENCE.sub("", without_thinking(text))):
        try:
            return json.loads(candidate)
        except ValueError, RecursionError:
            continue
    raise ModelError("the answer is not JSON")


def _cleaned(value: Any) -> Any:
    if isinstance(value, str):
        return without_thinking(value.encode(errors="replace").decode())
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    if isinstance(value, dict):
        return {name: _cleaned(item) for name, item in value.items()}
    return value


def _fits(value: Any, schema: Schema) -> bool:
    named = schema.get("type", list(_TYPES))
    if not any(type(value) in _TYPES[n] for n in ([named] if isinstance(named, str) else named)):
        return False
    if "enum" in schema and value not in schema["enum"]:
        return False
    if isinstance(value, dict):
        properties = schema.get("properties", {})
        return all(name in value for name in schema.get("required", ())) and all(
            _fits(value[name], part) for name, part in properties.items() if name in value
        )
    if isinstance(value, list):
        return all(_fits(item, schema.get("items", {})) for item in value)
    if type(value) in (int, float):
        within = schema.get("minimum", -math.inf) <= value <= schema.get("maximum", math.inf)
        return bool(within) and abs(value) != math.inf
    return True
