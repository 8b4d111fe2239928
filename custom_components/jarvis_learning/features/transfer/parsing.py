"""Turns an import into plain JSON values, within limits. All of this belongs in the executor."""

from collections.abc import Mapping
import json
from typing import Any

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads
import yaml

from ...exceptions import invalid
from ...settings.yaml_text import MAX_DEPTH, parse_yaml, unfenced

MAX_DATA_BYTES = 3 * 2**20

_YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_data(data: Any) -> Any:
    """Return the content of the field `data`, which is a mapping or a text."""
    if not isinstance(data, str):
        return _plain(data)
    _check_size(len(data.encode(errors="replace")))
    return parse(data)


def as_text(content: bytes) -> str:
    """Return a file's text, whichever encoding an editor saved it in."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def parse(text: str) -> Any:
    """Read JSON, or the YAML as which Home Assistant shows a response."""
    text = unfenced(text).lstrip("\ufeff").rstrip("\x00\x1a")
    if not text.lstrip().startswith(("{", "[", "/")):
        return _parse_yaml(text)
    try:
        content = json_loads(text.encode(errors="replace"))
    except json.JSONDecodeError as err:
        if "depth" in err.msg or "recursion" in err.msg:
            raise invalid("nested_too_deeply", limit=MAX_DEPTH) from None
        raise invalid(
            "import_not_json", line=err.lineno, column=err.colno, problem=err.msg
        ) from None
    _check_shape(content, None)
    return content


def _parse_yaml(text: str) -> Any:
    _check_size(len(text))
    parse_yaml(text)  # It enforces the limits that the loader lacks.
    try:
        return _plain(yaml.load(text, _YAML_LOADER))  # noqa: S506
    except yaml.YAMLError, ValueError:
        raise invalid("import_not_export", field="format") from None


def _plain(data: Any) -> Any:
    """Return a copy without the subclasses that YAML and templates make."""
    _check_shape(data, MAX_DATA_BYTES)
    try:
        content = json_bytes(data)
    except TypeError as err:
        raise invalid("import_not_plain", problem=err) from None
    _check_size(len(content))
    return json_loads(content)


def _check_shape(data: Any, budget: int | None) -> None:
    """Refuse deep nesting, and data whose shared parts would be too large written out."""
    level, size = [data], 0
    for _ in range(MAX_DEPTH + 1):
        below: list[Any] = []
        for value in level:
            if isinstance(value, str):
                size += len(value)
            elif isinstance(value, dict | list | tuple):
                size += len(value)
                below += (*value, *value.values()) if isinstance(value, Mapping) else value
            if budget is not None and size > budget:
                _check_size(size)
        if not (level := below):
            return
    raise invalid("nested_too_deeply", limit=MAX_DEPTH)


def _check_size(size: int) -> None:
    if size > MAX_DATA_BYTES:
        raise invalid("too_large", field="data", limit=MAX_DATA_BYTES >> 20)
