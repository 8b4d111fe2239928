"""HACS installs the integration's folder as it is, so all that must come along is in it."""

import json

from .files import ROOT, SOURCE


def test_hacs_needs_no_release_and_meets_no_link():
    assert not json.loads((ROOT / "hacs.json").read_bytes()).get("zip_release")
    assert [path for path in SOURCE.rglob("*") if path.is_symlink()] == []


def test_the_licence_and_the_credits_are_in_the_folder():
    assert (SOURCE / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    manual = (ROOT / "docs/reading.md").read_text(encoding="utf-8")
    table = manual[manual.index("| Data set (GitHub)") :].split("\n\n")[0].strip()
    assert table in (SOURCE / "CREDITS.md").read_text(encoding="utf-8")
