"""The whole loop in a real Home Assistant process, as a household would go through it."""

import pytest

from house import Reply

LIGHT = "light.kitchen_light"


@pytest.fixture(scope="module")
def house_options():
    return {"movable_clock": True}


async def closed(house, count):
    """Let the window close, wait until so many outcomes are final, and return the newest."""
    await house.wait(181)

    async def final():
        items = await house.records("outcomes")
        return items if sum(item["final"] for item in items) == count else None

    return (await house.until(final))[0]


async def light_on(house, **options):
    await house.wall(LIGHT, is_on=False)
    await house.say("ben", "Mach das Licht an", language="de", at="kitchen", **options)
    assert (await house.state(LIGHT))["state"] == "on"


async def prompt_for(house, user, language="de"):
    house.ollama.queue(Reply("Gern."))
    await house.say(user, "Hallo", house.llm, language=language, at="kitchen")
    return house.ollama.system_prompt


async def test_the_assistant_learns_and_remembers(house):
    await house.wait_for_evening()
    assert "PRAEFERENZEN" not in await prompt_for(house, "ben")

    await light_on(house)
    await house.wall(LIGHT, is_on=False)
    outcome = await closed(house, 1)
    assert (outcome["outcome"], outcome["reason"], outcome["person"]) == (
        "negative",
        "undone",
        "person.ben",
    )

    await light_on(house)
    await house.say("ben", "Danke", language="de", at="kitchen")
    assert (await closed(house, 2))["reason"] == "thanked"

    for evening in range(3):
        await light_on(house)
        await house.say("ben", "Nein, das Schlafzimmer!", language="de", at="kitchen")
        assert (await house.state("light.bedroom_light"))["state"] == "on"
        await closed(house, 4 + 2 * evening)
        repair, first, *_ = await house.records("outcomes")
        assert (first["reason"], repair["reason"]) == ("corrected", "kept")
        await house.wall("light.bedroom_light", is_on=False)

    async def check():
        corrections = await house.records("corrections")
        assert [c["to_area"] for c in corrections] == ["bedroom"] * 3
        section = (await prompt_for(house, "ben")).partition("GELERNTE PRAEFERENZEN")[2]
        assert 'nimm den Bereich "Bedroom"' in section
        assert "LEARNED PREFERENCES" in await prompt_for(house, "ben", "en")
        assert "PRAEFERENZEN" not in await prompt_for(house, "clara")
        stats = await house.call("get_stats", person="person.ben")
        assert stats["outcomes"] == {"positive": 4, "partial": 0, "negative": 4, "neutral": 0}
        assert (await house.state("sensor.jarvis_learning_ben_success_rate"))["state"] == "50.0"

    await check()
    await house.restart()
    await check()
    assert "Traceback" not in house.log


async def test_an_undo_survives_a_restart_within_the_window(house):
    await house.call("forget", everything=True)
    await light_on(house)
    await house.call_service("ben", "light", "turn_off", {"entity_id": LIGHT})
    await house.say("ben", "turn on the office light")
    await house.restart()  # Every light is off after it.
    await closed(house, 2)
    items = await house.records("outcomes")
    assert [item["reason"] for item in items] == ["unobservable", "undone"]
