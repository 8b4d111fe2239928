"""The list of guarded entities can be set in every way, and is never lost on the way."""

import json

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.jarvis_learning.diagnostics import async_get_config_entry_diagnostics

from .test_configure import configure
from .test_options_flow import filled, show, submit

RELAY, OTHER = "switch.office_plug", "switch.kitchen_plug"


def guarded(home):
    return home.coordinator.settings.acting.guarded_entities


async def test_the_form_sets_shows_and_empties_the_list(home):
    await submit(home, await show(home, "acting"), {"guarded_entities": [RELAY]})
    assert guarded(home) == (RELAY,)
    form = await show(home, "acting")
    assert filled(form)["guarded_entities"] == [RELAY]
    await submit(home, form, {})
    assert (guarded(home), home.entry.options) == ((), {})


async def test_configure_takes_yaml_and_refuses_an_entity_that_the_house_lacks(home):
    await home.call("configure", settings=f"acting:\n  guarded_entities: [{RELAY}]")
    with pytest.raises(ServiceValidationError, match=r"switch\.rocket"):
        await configure(home, acting={"guarded_entities": [OTHER, "switch.rocket"]})
    assert guarded(home) == (RELAY,)


async def test_a_renamed_entity_stays_guarded(home, hass):
    await configure(home, acting={"guarded_entities": [RELAY]})
    er.async_get(hass).async_update_entity(RELAY, new_entity_id="switch.relay")
    await hass.async_block_till_done()
    assert guarded(home) == ("switch.relay",)


async def test_an_import_adds_to_the_list_also_what_is_not_here_yet(home):
    await configure(home, acting={"guarded_entities": [RELAY]})
    data = (await home.call("export_data"))["data"]
    data["settings"]["acting"]["guarded_entities"].append("switch.later")
    await configure(home, acting={"guarded_entities": [OTHER]})
    assert (await home.call("import_data", data=data))["ignored"] == []
    assert guarded(home) == (OTHER, RELAY, "switch.later")


async def test_diagnostics_do_not_name_them(home, hass):
    await configure(home, acting={"guarded_entities": [RELAY]})
    shown = json.dumps(await async_get_config_entry_diagnostics(hass, home.entry))
    assert "guarded_entities" in shown
    assert RELAY not in shown
