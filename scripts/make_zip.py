"""Repacks the wheel as the zip that HACS installs, so that both hold the same files."""

import json
from pathlib import Path
import sys
from zipfile import ZipFile

PREFIX = "custom_components/jarvis_learning/"
HACS = Path(__file__).parents[1] / "hacs.json"


def repack(wheel_path: Path) -> Path:
    """Write the zip beside the wheel. HACS unpacks it straight into the integration's folder."""
    path = wheel_path.with_name(json.loads(HACS.read_bytes())["filename"])
    with ZipFile(wheel_path) as wheel, ZipFile(path, "w") as archive:
        for member in wheel.infolist():
            if member.filename.startswith(PREFIX):
                content = wheel.read(member)
                member.filename = member.filename.removeprefix(PREFIX)
                archive.writestr(member, content)
    return path


if __name__ == "__main__":
    repack(Path(sys.argv[1]))
