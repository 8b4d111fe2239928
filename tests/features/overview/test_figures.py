"""One thing has one figure and one name, wherever it shows."""

from homeassistant.helpers import issue_registry as ir

from custom_components.jarvis_learning.const import DOMAIN


async def test_the_last_seven_days_are_those_of_a_report(home, connect):
    await home.say("ben", "turn on the office light")
    await home.app("ben", "turn_off", "light.office_light")
    await home.wait(200)
    await home.wait(7 * 86400 - 2 * 3600)  # The eighth day of the calendar, but within a week.
    await home.say("anna", "turn on the kitchen light")
    await home.wait(200)
    anna = await connect("anna")
    figures = (await anna("report/generate"))["figures"]
    week = (await anna("overview/get"))["week"]
    assert (week["success_rate"], week["sample_size"]) == (figures["success_rate"], 2) == (0.5, 2)
    assert (await anna("overview/get", person="person.ben"))["week"]["success_rate"] == 0
    assert (await anna("overview/get", person="person.clara"))["week"]["success_rate"] is None


async def test_an_excluded_persons_rules_are_neither_counted_nor_listed(home, connect):
    for person in ("person.ben", "person.clara"):
        await home.rule(person=person, to_area="office")
    await home.call("configure", settings={"privacy": {"excluded_persons": ["person.ben"]}})
    sensor, anna = home.hass.states.get("sensor.jarvis_learning_rules"), await connect("anna")
    assert int(sensor.state) == len(sensor.attributes["rules"]) == 1
    assert (await anna("overview/get"))["rules"]["approved"] == 1
    assert (await anna("rule/list"))["total"] == 1


async def test_sensors_and_issues_follow_a_persons_new_name(home, hass):
    await home.rule("active", to_area="office")
    await home.rule("active", "set_fan", to_area="office")
    state = hass.states.get("person.ben")
    hass.states.async_set("person.ben", state.state, {**state.attributes, "friendly_name": "Benno"})
    await hass.async_block_till_done()
    name = "Benno"
    assert name in hass.states.get("sensor.jarvis_learning_ben_success_rate").name
    assert home.value("sensor.jarvis_learning_rules", "rules")[0].startswith(f"{name}:")
    issues = [one for one in ir.async_get(hass).issues.values() if one.domain == DOMAIN]
    assert [one.translation_placeholders["who"] for one in issues] == [name, name]
