"""The manifest, the brand and the quality scale meet the rules of hassfest and HACS."""

from homeassistant.const import Platform
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image
import pytest

from . import schemas
from .files import CORE, DOMAIN, SOURCE, imports, load, modules, part_of

# Components that hassfest lets any integration import.
FREE_TO_IMPORT = {
    *Platform,
    *(f"input_{kind}" for kind in ("boolean", "button", "datetime", "number", "select", "text")),
    "automation",
    "frontend",
    "group",
    "homeassistant",
    "panel_custom",
    "persistent_notification",
    "person",
    "script",
    "system_health",
    "websocket_api",
}


@pytest.fixture
def manifest():
    return load("manifest.json")


def test_the_manifest_has_the_right_shape(manifest):
    assert schemas.MANIFEST(manifest)["domain"] == DOMAIN
    assert list(manifest) == ["domain", "name", *sorted(manifest.keys() - {"domain", "name"})]


def test_dependencies_exist_and_are_named_once(manifest):
    named = [*manifest.get("dependencies", ()), *manifest.get("after_dependencies", ())]
    assert len(named) == len(set(named))
    assert [name for name in named if not (CORE / "components" / name).is_dir()] == []


def test_every_imported_component_is_declared(manifest):
    declared = {*manifest.get("dependencies", ()), *manifest.get("after_dependencies", ())}
    our_platforms = {part_of(path) for path in modules()}
    imported = {
        name.split(".")[2]
        for path, tree in modules().items()
        for name in imports(path, tree)
        if name.startswith("homeassistant.components.")
    }
    assert imported - declared - our_platforms - FREE_TO_IMPORT == set()


def test_no_requirement_competes_with_a_pin_of_core(manifest):
    lines = (CORE / "package_constraints.txt").read_text().splitlines()
    pinned = {canonicalize_name(line.partition("==")[0]) for line in lines} | {"ollama"}
    ours = {canonicalize_name(Requirement(line).name) for line in manifest["requirements"]}
    assert ours & pinned == set()


@pytest.mark.parametrize(("name", "side"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icon_has_the_size_that_is_asked_for(name, side):
    with Image.open(SOURCE / "brand" / name) as image:
        assert (image.format, image.size) == ("PNG", (side, side))


def test_the_quality_scale_answers_every_rule_of_core():
    rules = schemas.QUALITY_SCALE(load("quality_scale.yaml"))["rules"]
    assert set(rules) == set(load("components/mealie/quality_scale.yaml", CORE)["rules"])
