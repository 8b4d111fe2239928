"""The simulated house does what the end-to-end tests rely on."""

import psutil
import pytest

from house import HOST, HouseError, Reply


@pytest.fixture(scope="module")
def house_options():
    as_in_the_demo = {"automation": {}, "script": {}, "scene": {}}
    return {"entry": False, "satellites": True, "config": as_in_the_demo}


async def test_it_listens_on_loopback_only(house):
    sockets = psutil.Process(house.instance.process.pid).net_connections()
    assert {tuple(s.laddr) for s in sockets if not s.raddr} == {(HOST, house.instance.port)}


async def test_devices_answer_to_english_and_german_names(house):
    await house.say("ben", "turn on the floor lamp")
    lamp = await house.state("light.floor_lamp")
    assert (lamp["state"], lamp["context"]["user_id"]) == ("on", house.users["ben"]["id"])
    await house.say("clara", "Schalte die Stehlampe aus", language="de")
    assert (await house.state("light.floor_lamp"))["state"] == "off"


async def test_the_scripted_model_calls_tools(house):
    house.ollama.queue(Reply.tool("HassLightSet", name="Kitchen light", brightness=40), Reply("Ok"))
    assert (await house.say("anna", "Cosy, please", house.llm))["speech"] == "Ok"
    assert (await house.state("light.kitchen_light"))["attributes"]["brightness"] == 102
    assert "Desk lamp" in house.ollama.system_prompt


async def test_a_satellite_acts_in_its_area_with_no_user(house):
    assert (await house.hear("bedroom", "Schalte das Licht an", language="de"))["speech"]
    light = await house.state("light.bedroom_light")
    assert (light["state"], light["context"]["user_id"]) == ("on", None)
    assert (await house.hear("office", "Grüß dich", house.llm))["speech"] == "OK."
    assert house.ollama.requests[-1]["messages"][-1]["content"] == "Grüß dich"


async def test_a_change_at_the_wall_has_no_user(house):
    await house.add_device("cover.skylight", "office", "Skylight", "Dachfenster")
    await house.wall("cover.skylight", current_cover_position=0)
    blind = await house.state("cover.skylight")
    assert (blind["state"], blind["context"]["user_id"]) == ("closed", None)


async def test_a_refusal_is_raised(house):
    with pytest.raises(HouseError, match="unauthorized"):
        await house.ws({"type": "config/auth/list"}, "ben")


async def test_the_house_survives_a_pulled_plug(house):
    await house.kill9()
    await house.start()
    assert (await house.say("clara", "Hello", house.llm))["speech"] == "OK."
    await house.hear("office", "turn on the lights")
    assert (await house.state("light.desk_lamp"))["state"] == "on"
    assert "sim_house/" not in house.log


@pytest.mark.parametrize(
    ("domain", "config"),
    [
        ("automation", {"alias": "Saved", "triggers": [], "actions": []}),
        ("script", {"alias": "Saved", "sequence": []}),
        ("scene", {"name": "Saved", "entities": {"light.floor_lamp": "on"}}),
    ],
)
async def test_what_an_editor_saves_is_loaded(house, domain, config):
    await house.rest("POST", f"/api/config/{domain}/config/saved", config)

    async def is_loaded():
        states = await house.rest("GET", "/api/states")
        return any(state["entity_id"] == f"{domain}.saved" for state in states)

    assert await house.until(is_loaded)
