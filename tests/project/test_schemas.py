"""The schemas that stand in for hassfest accept core's own files and refuse known mistakes."""

import pytest
import voluptuous as vol

from . import schemas
from .files import CORE, load


@pytest.mark.parametrize("domain", ["mealie", "peblar"])
def test_a_platinum_integration_passes(domain):
    folder = CORE / "components" / domain
    assert schemas.STRINGS(load("translations/en.json", folder))
    assert schemas.ICONS(load("icons.json", folder))
    assert schemas.QUALITY_SCALE(load("quality_scale.yaml", folder))


@pytest.mark.parametrize(
    "message", ["<b>No</b>", "No '{name}'", "See https://example.com", "No ", "{a b}", "{", ""]
)
def test_a_bad_text_is_refused(message):
    with pytest.raises(vol.Invalid):
        schemas.STRINGS({"exceptions": {"no": {"message": message}}})


@pytest.mark.parametrize(
    ("schema", "content"),
    [
        (schemas.STRINGS, {"panel": {}}),
        (schemas.STRINGS, {"selector": {"day": {"options": {"Monday": "Monday"}}}}),
        (schemas.STRINGS, {"config": {"step": {"user": {"data_description": {"url": "Where"}}}}}),
        (schemas.STRINGS, {"issues": {"broken": {"title": "Broken"}}}),
        (schemas.ICONS, {"services": {"forget": {"service": "delete"}}}),
        (schemas.SERVICES, {"forget": {"fields": {"id": {"selector": {"txet": None}}}}}),
        (schemas.QUALITY_SCALE, {"rules": {"discovery": "exempt"}}),
    ],
)
def test_a_bad_shape_is_refused(schema, content):
    with pytest.raises(vol.Invalid):
        schema(content)
