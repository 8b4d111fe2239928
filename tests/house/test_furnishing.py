"""The simulated devices work inside a test's own Home Assistant."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component


async def test_assist_works_the_devices_by_their_german_alias(hass, sim_devices):
    assert await async_setup_component(hass, "conversation", {})
    await conversation.async_converse(hass, "Schalte das Küchenlicht an", None, Context(), "de")
    assert hass.states.get("light.kitchen_light").state == "on"
    sim_devices["light.kitchen_light"].report({"is_on": False})
    assert hass.states.get("light.kitchen_light").state == "off"
