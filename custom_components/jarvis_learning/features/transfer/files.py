"""Export files, in the folders that Home Assistant allows. All of this blocks."""

from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ...const import DOMAIN
from ...exceptions import failed, invalid
from .parsing import as_text, parse

MAX_FILE_BYTES = 50 * 2**20


def write_file(hass: HomeAssistant, path: str, export: dict[str, Any]) -> str:
    """Write an export for its owner's eyes only, whole or not at all, and return its path."""
    file = allowed_path(hass, path)
    if file.is_relative_to(Path(hass.config.path("www")).resolve()):
        raise invalid("export_path_public", path=path)
    try:
        if file.exists() and not _is_replaceable(file):
            raise invalid("export_path_taken", path=path)
        file.parent.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(file), json_bytes(export), private=True, mode="wb")
    except (OSError, WriteError) as err:
        raise failed("export_not_written", path=path, reason=_reason(err)) from err
    return str(file)


def read_file(hass: HomeAssistant, path: str) -> Any:
    """Return the content of a file."""
    file = allowed_path(hass, path)
    try:
        size = file.stat().st_size
        if not file.is_file():
            raise invalid("import_not_file", path=path)
        if size > MAX_FILE_BYTES:
            raise invalid("too_large", field=path, limit=MAX_FILE_BYTES >> 20)
        content = file.read_bytes()
    except OSError as err:
        raise invalid("import_not_read", path=path, reason=_reason(err)) from err
    return parse(as_text(content))


def allowed_path(hass: HomeAssistant, path: str) -> Path:
    """Return the real place of a path, which may be relative to the configuration folder."""
    try:
        file = Path(hass.config.path(path.strip())).resolve()
        if hass.config.is_allowed_path(str(file)):
            return file
    except (OSError, ValueError) as err:
        raise invalid("path_not_allowed", path=path) from err
    raise invalid("path_not_allowed", path=path)


def _is_replaceable(file: Path) -> bool:
    """Tell an earlier export or an empty file from one that a slip of the pen would destroy."""
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        start = stream.read(64)
    return not start or f'"{DOMAIN}"'.encode() in start


def _reason(err: Exception) -> str:
    cause = err.__cause__ or err
    return str(getattr(cause, "strerror", None) or cause)
