"""Repacks the wheel as a zip for installing by hand, so that both hold the same files."""

from pathlib import Path
import sys
from zipfile import ZipFile

PREFIX = "custom_components/jarvis_learning/"


def repack(wheel_path: Path) -> Path:
    """Write the zip beside the wheel. It unpacks straight into the integration's folder."""
    path = wheel_path.with_name("jarvis_learning.zip")
    with ZipFile(wheel_path) as wheel, ZipFile(path, "w") as archive:
        for member in wheel.infolist():
            if member.filename.startswith(PREFIX):
                content = wheel.read(member)
                member.filename = member.filename.removeprefix(PREFIX)
                archive.writestr(member, content)
    return path


if __name__ == "__main__":
    repack(Path(sys.argv[1]))
