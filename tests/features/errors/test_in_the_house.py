"""What a household sees of errors."""

from homeassistant.helpers import entity_registry as er

from tests.support.scripted_agent import ScriptedAgent


async def test_a_missing_name_is_shown_to_its_speaker_until_it_exists(home, connect):
    model = await ScriptedAgent.add_to(home.hass)
    model.tools = [("HassTurnOn", {"name": "airship"})]
    for _ in range(3):
        await home.say("ben", "turn on the airship", agent=model.entity_id)
        await home.wait(70)

    async def names(user):
        overview = await (await connect(user))("overview/get")
        return [mitigation["name"] for mitigation in overview["mitigations"]]

    assert [await names(user) for user in ("anna", "ben", "clara")] == [["airship"]] * 2 + [[None]]
    er.async_get(home.hass).async_update_entity("light.floor_lamp", aliases=["airship"])
    await home.hass.async_block_till_done()
    assert await names("anna") == []
