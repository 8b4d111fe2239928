"""A sensor is worked out anew only when what it shows may have changed."""

from homeassistant.helpers import area_registry as ar

RULES = "sensor.jarvis_learning_rules"


def written(home, entity_id):
    return home.hass.states.get(entity_id).last_reported


async def say(home, user, text, at=None):
    await home.wait(5)
    await home.say(user, text, at=at)
    await home.wait(181)
    await home.wait(2)


async def test_a_turn_leaves_other_peoples_sensors_alone(home):
    bens, claras = (f"sensor.jarvis_learning_{name}_success_rate" for name in ("ben", "clara"))
    before = written(home, claras)
    await say(home, "ben", "turn on the desk lamp")
    assert float(home.value(bens)) == 100
    assert written(home, claras) == before


async def test_using_a_rule_words_the_rules_anew_only_after_a_rename(home):
    await home.call("add_rule", action_type="set_light", spoken_in="kitchen", to_area="bedroom")
    await say(home, None, "turn on the light", at="kitchen")
    await home.wall("light.bedroom_light", is_on=False)
    before, (rule,) = written(home, RULES), await home.records("rules")
    await say(home, None, "turn on the light", at="kitchen")
    assert (await home.records("rules"))[0]["followed"] > rule["followed"]
    assert written(home, RULES) == before

    await home.wall("light.bedroom_light", is_on=False)
    ar.async_get(home.hass).async_update("bedroom", name="Snug")
    await say(home, None, "turn on the light", at="kitchen")
    assert "Snug" in home.value(RULES, "rules")[0]
