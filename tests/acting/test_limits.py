"""What learning may never do: work a guarded or hidden device, or go round a permission."""

from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.components import alarm_control_panel, valve
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from house.sim_house.devices import Blind, Lock, SimDevice


class Valve(SimDevice, valve.ValveEntity):
    domain = "valve"
    _attr_is_closed = False
    _attr_reports_position = False
    _attr_supported_features = valve.ValveEntityFeature.OPEN | valve.ValveEntityFeature.CLOSE

    async def async_close_valve(self):
        self.command(is_closed=True)


class Alarm(SimDevice, alarm_control_panel.AlarmControlPanelEntity):
    domain = "alarm_control_panel"
    _attr_alarm_state = alarm_control_panel.AlarmControlPanelState.ARMED_AWAY

    async def async_alarm_disarm(self, code=None):
        self.command(alarm_state=alarm_control_panel.AlarmControlPanelState.DISARMED)


def cover(device_class):
    return type(device_class, (Blind,), {"_attr_device_class": device_class})


GUARDED = {
    "lock": (Lock, "unlock"),
    "alarm": (Alarm, "alarm_disarm"),
    "valve": (Valve, "close_valve"),
    "garage": (cover("garage"), "close_cover"),
    "gate": (cover("gate"), "close_cover"),
    "door": (cover("door"), "close_cover"),
}


@pytest.fixture(params=GUARDED)
async def guarded(request, talk, hass):
    """Bravo in the kitchen and Zulu in the bedroom, and the service that works them."""
    kind, service = GUARDED[request.param]
    assert await async_setup_component(hass, kind.domain, {})
    for entity_id in ("cover.bedroom_blind", "lock.bedroom_lock"):
        talk.hide(entity_id)
    await talk.add(kind("Bravo"), "kitchen")
    await talk.add(kind("Zulu"), "bedroom")
    return kind.domain, service


async def test_a_guarded_device_is_never_corrected_or_undone(talk, hass, guarded):
    domain, service = guarded
    model = await talk.model("primary")
    answer = model._async_handle_message

    async def act(user_input, chat_log):
        data = {"entity_id": f"{domain}.bravo"}
        await hass.services.async_call(domain, service, data, True, user_input.context)
        return await answer(user_input, chat_log)

    model._async_handle_message = act
    await talk("do the bravo")
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    for sentence in ("no, the bedroom", "no, zulu", "no, the desk lamp", "undo that"):
        assert "For safety" in await talk(sentence)
    assert calls == []


async def test_a_correction_never_reaches_a_guarded_device(talk, hass, guarded):
    await talk("close the kitchen blind")
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    await talk("no, the bedroom")
    assert "For safety" in await talk("no, zulu")
    assert calls == []


async def test_a_guarded_device_gets_no_rule(talk, home, guarded):
    domain, _ = guarded
    for target in [{"to_entity": f"{domain}.zulu"}, {"to_area": "bedroom"}] * 3:
        await home.call("record_correction", "ben", action_type=f"set_{domain}", **target)
    assert await home.records("rules") == []


@pytest.mark.parametrize("kind", ["garage", "gate", "door"])
async def test_a_rule_for_a_room_passes_its_doors_by(talk, kind):
    await talk.add(cover(kind)("Zulu"), "bedroom")
    await talk.rule(action_type="set_cover", to_area="bedroom")
    await talk("close the blinds")
    assert (talk.value("cover.bedroom_blind"), talk.value("cover.zulu")) == ("closed", "open")


@pytest.mark.parametrize("target", [{"to_area": "bedroom"}, {"to_entity": "light.bedroom_light"}])
async def test_a_rule_rests_while_its_device_is_not_exposed(talk, target):
    await talk.rule(**target)
    talk.hide("light.bedroom_light")
    await talk("turn on the light")
    assert talk.lit() == {"kitchen_light": 100}


async def test_a_device_that_was_hidden_meanwhile_is_not_put_back(talk):
    await talk("turn on the light")
    talk.hide("light.kitchen_light")
    assert "not exposed" in await talk("undo that")
    assert talk.lit() == {"kitchen_light": 100}


async def test_actions_carry_the_speakers_context_and_need_their_permission(talk, home, hass):
    await talk.rule(to_area="bedroom")
    await talk.rule(action_type="set_climate", to_area="bedroom")
    await talk("turn on the light")
    assert hass.states.get("light.bedroom_light").context.user_id == home.users["ben"].id
    await hass.auth.async_update_user(home.users["ben"], group_ids=[GROUP_ID_READ_ONLY])
    before = talk.states()
    assert "not allowed" in await talk("undo that")
    assert "not allowed" in await talk("set the temperature to 25 degrees")
    assert talk.states() == before
