"""The tests of a part of the integration are in the folder of the same name."""

from .files import ROOT, SOURCE

TESTS = ROOT / "tests"
# These test the whole, or something other than the integration.
UNMIRRORED = {"benchmarks", "house", "process", "project"}


def test_every_folder_of_tests_mirrors_a_package():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    mirrored = {folder for folder in folders if str(folder) not in UNMIRRORED}
    assert {name for name in mirrored if not (SOURCE / name / "__init__.py").exists()} == set()


def test_every_part_has_a_folder_of_tests():
    parts = {path.parent.name for path in SOURCE.glob("*/__init__.py")}
    assert {part for part in parts if not any((TESTS / part).rglob("test_*.py"))} == set()
