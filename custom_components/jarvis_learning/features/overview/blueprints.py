"""Copies the blueprints that come with the integration into the configuration folder."""

from enum import StrEnum
import hashlib
from pathlib import Path

from homeassistant.const import SERVICE_RELOAD
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.file import write_utf8_file

from ...api.request import Request, Response
from ...const import DOMAIN

FOLDER = Path("blueprints", "automation", DOMAIN)
SHIPPED = Path(__file__).parents[2] / FOLDER
FINGERPRINTS = frozenset(
    {
        "22c11ea4cdd3f058",
        "96c2ec0ac16c82d8",
        "8ead8943150ef926",
        # The present versions.
        "2e14650fc73a235a",
        "cd8f91fde73c2d97",
        "cdf735c3aab27e02",
    }
)
"""Of every version that was ever shipped. Any other file is somebody's own work."""


class Status(StrEnum):
    """How a blueprint in the configuration folder compares with ours."""

    MISSING = "missing"
    OUTDATED = "outdated"
    CURRENT = "current"
    CHANGED = "changed"


def fingerprint(content: bytes) -> str:
    """Return what tells one version of a file from another."""
    return hashlib.sha256(content).hexdigest()[:16]


async def async_list(request: Request, _parts: object) -> Response:
    """Return each blueprint's status."""
    hass = request.hass
    found = await hass.async_add_executor_job(_compare, Path(hass.config.path(str(FOLDER))))
    return {"items": [{"id": path.stem, "status": one.value} for path, one in found.items()]}


async def async_add(request: Request, _parts: object) -> Response:
    """Write the blueprints that are missing or outdated, and keep those that were changed."""
    hass = request.hass
    try:
        found = await hass.async_add_executor_job(_add, Path(hass.config.path(str(FOLDER))))
    except (OSError, HomeAssistantError) as err:
        raise HomeAssistantError(
            translation_domain=DOMAIN, translation_key="blueprints_not_written"
        ) from err
    names = {one: [path.stem for path in found if found[path] is one] for one in Status}
    added, updated = names[Status.MISSING], names[Status.OUTDATED]
    # Home Assistant remembers a blueprint, and also that one was missing.
    if (added or updated) and hass.services.has_service("automation", SERVICE_RELOAD):
        await hass.services.async_call(
            "automation", SERVICE_RELOAD, blocking=True, context=request.context
        )
    return {"added": added, "updated": updated, "kept": names[Status.CHANGED]}


def _compare(folder: Path) -> dict[Path, Status]:
    return {ours: _status(ours, folder / ours.name) for ours in sorted(SHIPPED.glob("*.yaml"))}


def _status(ours: Path, theirs: Path) -> Status:
    if not theirs.exists(follow_symlinks=False):
        return Status.MISSING
    try:
        content = theirs.read_bytes()
    except OSError:
        return Status.CHANGED
    if content == ours.read_bytes():
        return Status.CURRENT
    return Status.OUTDATED if fingerprint(content) in FINGERPRINTS else Status.CHANGED


def _add(folder: Path) -> dict[Path, Status]:
    found = _compare(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for ours, status in found.items():
        if status in (Status.MISSING, Status.OUTDATED):
            write_utf8_file(str(folder / ours.name), ours.read_text(encoding="utf-8"))
    return found
