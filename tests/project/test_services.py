"""services.yaml, the texts, the icons and the registered services agree."""

import voluptuous as vol

from . import schemas
from .files import leaves, load, service_fields
from .schemas import schema_keys


def described_fields():
    services = load("services.yaml")
    return {name: service_fields(service) for name, service in services.items()}


def test_the_descriptions_have_the_right_shape():
    assert schemas.SERVICES(load("services.yaml"))


def test_every_service_has_an_icon():
    assert set(load("icons.json")["services"]) == set(described_fields())


def test_every_service_and_field_has_a_name_and_a_description():
    expected = {
        (service, *place, text)
        for service, fields in described_fields().items()
        for place in ((), *(("fields", field) for field in fields))
        for text in ("name", "description")
    }
    texts = leaves(load("strings.json")["services"])
    assert {path for path in texts if path[1] != "sections" and path[-1] != "example"} == expected


def test_every_option_of_a_selector_is_translated():
    texts = leaves(load("strings.json").get("selector", {}))
    fields = [field for fields in described_fields().values() for field in fields.values()]
    selects = [field["selector"].get("select", {}) for field in fields]
    options = {
        (select["translation_key"], "options", o["value"] if isinstance(o, dict) else o)
        for select in selects
        if "translation_key" in select
        for o in select["options"]
    }
    assert options - set(texts) == set()


async def test_the_registered_services_take_the_described_fields(registered_services):
    registered = {
        name: {str(key) for key in schema_keys(service.schema)}
        for name, service in registered_services.items()
    }
    assert registered == {name: set(fields) for name, fields in described_fields().items()}


async def test_a_required_field_is_described_as_required(registered_services):
    described = described_fields()
    unmarked = [
        (name, str(key))
        for name, service in registered_services.items()
        for key in schema_keys(service.schema)
        if isinstance(key, vol.Required)
        and key.default is vol.UNDEFINED
        and not described[name][str(key)].get("required")
    ]
    assert unmarked == []
