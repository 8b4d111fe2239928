"""Prints what Home Assistant would install for the integration, the demo and the tests."""

from importlib.util import find_spec
import json
from pathlib import Path
from typing import Any

MANIFEST = Path(__file__).parents[1] / "custom_components/jarvis_learning/manifest.json"
# What the simulated house, the demo and the tests load or import, beyond the manifest.
COMPONENTS = [
    "ai_task",
    "assist_satellite",
    "automation",
    "backup",
    "camera",
    "frontend",
    "hassio",
    "history",
    "logbook",
    "ollama",
    "person",
]


def core_manifest(domain: str) -> Any:
    """Read the manifest of a core integration without importing Home Assistant."""
    spec = find_spec("homeassistant")
    assert spec is not None
    assert spec.origin is not None
    return json.loads(
        Path(spec.origin).with_name("components").joinpath(domain, "manifest.json").read_bytes()
    )


def requirements() -> set[str]:
    """Collect the requirements of the integration and of every component that it leads to."""
    ours = json.loads(MANIFEST.read_bytes())
    found = set(ours.get("requirements", ()))
    waiting = {*COMPONENTS, *ours.get("dependencies", ()), *ours.get("after_dependencies", ())}
    seen: set[str] = set()
    while waiting:
        seen.add(domain := waiting.pop())
        manifest = core_manifest(domain)
        found.update(manifest.get("requirements", ()))
        waiting |= set(manifest.get("dependencies", ())) - seen
    return found


if __name__ == "__main__":
    print(*sorted(requirements()), sep="\n")
