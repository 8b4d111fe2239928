"""Everyday ways to mend, teach and forget, at a satellite with the built-in agent."""

from .test_by_voice import TO_BEDROOM, built_in, statuses

pytestmark = built_in


async def test_a_failed_name_is_mended_by_another(home, assistant):
    await assistant("turn on the air circulation")
    await assistant("I meant the office fan")
    await home.wait(181)
    assert home.hass.states.get("fan.office_fan").state == "on"


async def test_a_rule_is_forgotten_in_german(home, assistant):
    await assistant(TO_BEDROOM)
    await home.wait(400)
    await assistant("Licht an", language="de")
    await assistant("vergiss das", language="de")
    await home.wait(181)
    assert await statuses(home) == ["disabled"]


async def test_always_after_a_corrected_phrase_blames_no_place(home, assistant):
    await assistant("when I say story time, turn on the floor lamp")
    await home.wait(400)
    await assistant("story time")
    await assistant("no, 30 percent")
    assert "cannot make a rule" in await assistant("always do that")
    assert await statuses(home) == ["approved"]
