"""What a service call asks of an entity."""

from homeassistant.core import State
import pytest

from custom_components.jarvis_learning.observe.call_targets import target_of

BLUE, ON, OFF = {"power": True, "hue": 240}, {"power": True}, {"power": False}


@pytest.mark.parametrize(
    ("entity_id", "state", "service", "data", "wanted"),
    [
        ("light.x", "off", "turn_on", {"hs_color": [240, 100]}, BLUE),
        ("light.x", "off", "turn_on", {"rgb_color": [0, 0, 255]}, BLUE),
        ("light.x", "off", "turn_on", {"color_name": "blue"}, BLUE),
        ("light.x", "off", "turn_on", {"color_name": "white"}, ON),
        ("light.x", "off", "turn_on", {"color_name": "no such colour"}, ON),
        ("light.x", "off", "turn_on", {"xy_color": []}, ON),
        ("light.x", "on", "turn_on", {"brightness_pct": 0}, OFF),
        ("light.x", "on", "toggle", {"brightness": 9}, OFF),
        ("fan.x", "on", "set_percentage", {"percentage": 0}, OFF),
        ("climate.x", "heat", "set_hvac_mode", {"hvac_mode": "off"}, OFF),
        ("cover.x", "open", "toggle", {}, {"position": 0}),
        ("cover.x", "closed", "toggle", {}, {"position": 100}),
        ("media_player.x", "playing", "media_play_pause", {}, {"playing": False}),
        ("media_player.x", "playing", "media_next_track", {}, {}),
        ("alarm_control_panel.x", "disarmed", "alarm_arm_home", {}, {"state": "armed_home"}),
    ],
)
def test_a_call_is_read_in_the_terms_of_the_setting(entity_id, state, service, data, wanted):
    assert target_of(service, data, State(entity_id, state)).wanted == wanted
