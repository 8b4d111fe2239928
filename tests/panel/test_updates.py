"""The subscription names topics, and lasts through a reload."""


async def topics(client):
    events = await client.events()
    assert all(list(event) == ["topics"] for event in events)
    return {topic for event in events for topic in event["topics"]}


async def test_a_subscription_survives_a_reload(home, connect):
    anna = await connect("anna")
    await anna("update/subscribe")
    await home.reload()
    assert "loaded" in await topics(anna)
    await home.wait(2)
    await topics(anna)
    await home.say("ben", "turn on the kitchen light")
    await home.wait(2)
    assert {"exchanges", "pending"} <= await topics(anna)


async def test_a_member_hears_only_of_what_their_views_show(home, connect):
    anna, ben = await connect("anna"), await connect("ben")
    await home.wait(2)
    for client in (anna, ben):
        await client("update/subscribe")
    await home.call("configure", settings={"correction_memory": {"max_entries": 50}})
    assert "settings" in await topics(anna)
    assert await topics(ben) == set()


async def test_a_command_says_so_while_the_entry_is_unloaded(home, connect):
    anna = await connect("anna")
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert (await anna.refusal("status/get"))["translation_key"] == "not_loaded"
