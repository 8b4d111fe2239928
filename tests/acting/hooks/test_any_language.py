"""What Assist's grammar recognises needs no word list. We have none for Russian or Chinese."""

from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from tests.support.assistants import Assistant
from tests.support.scripted_agent import ScriptedAgent

ON, HERE = "включи свет", "включи свет здесь"


@pytest.fixture(autouse=True)
def aliases(home, hass):
    areas, entities = ar.async_get(hass), er.async_get(hass)
    for area, alias in (("kitchen", "кухне"), ("bedroom", "спальне")):
        areas.async_update(area, aliases={*areas.areas[area].aliases, alias})
    own = entities.entities["light.floor_lamp"].aliases
    entities.async_update_entity("light.floor_lamp", aliases=[*own, "торшер", "落地灯"])


async def say(home, text, language="ru", agent=None):
    await home.wait(4)
    result = await home.say(None, text, at="kitchen", language=language, agent=agent)
    return result.response.speech.get("plain", {}).get("speech", "")


async def lit_by(home, text, language="ru", agent=None):
    await say(home, text, language, agent)
    lit = home.lit()
    await home.wait(400)
    for light in lit:
        await home.wall(f"light.{light}", is_on=False, brightness=255)
    return lit


@pytest.mark.parametrize("agent", [None, AGENT_ID])
async def test_a_rule_holds_in_every_language_and_yields_to_a_named_place(home, agent):
    await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    for text, language in ((ON, "ru"), ("开灯", "zh-CN"), ("Licht an", "de")):
        assert await lit_by(home, text, language, agent) == {"bedroom_light": 100}, text
    for text, language in (
        (HERE, "ru"),
        ("включи свет на кухне", "ru"),
        ("lights on in here", "en"),
    ):
        assert await lit_by(home, text, language, agent) == {"kitchen_light": 100}, text
    assert await say(home, ON, agent=agent) == "Свет в спальне включен"


async def test_a_rule_takes_every_wording_of_the_grammar(home):
    await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    await home.rule(
        person=None, action_type="set_media_player", to_area="office", spoken_in="kitchen"
    )
    await home.wall("light.bedroom_light", is_on=True)
    await home.wall("media_player.office_player", state="playing")
    await say(home, "light out", "en")
    await say(home, "pause", "en")
    assert (home.lit(), home.value("media_player.office_player")) == ({}, "paused")


async def test_a_models_call_is_completed_only_for_a_sentence_of_the_grammar(home, hass):
    await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    model = await ScriptedAgent.add_to(hass, "Model")
    for text, light in ((ON, "bedroom_light"), ("свет туда, где я готовлю", "kitchen_light")):
        model.script.append([("HassTurnOn", {"area": "Kitchen", "domain": ["light"]}), "Готово."])
        assert await lit_by(home, text, agent=model.entity_id) == {light: 100}


@pytest.mark.parametrize(("text", "rules"), [(ON, 1), (HERE, 0), ("включи свет на кухне", 0)])
async def test_switching_elsewhere_teaches_only_about_an_open_request(home, text, rules):
    for _ in range(3):
        await say(home, text)
        await home.wait(3)
        await home.wall("light.kitchen_light", is_on=False)
        await home.wall("light.bedroom_light", is_on=True)
        await home.wait(400)
        await home.wall("light.bedroom_light", is_on=False)
        await home.wait(24 * 3600 - 407)
    assert [rule["to_area"] for rule in await home.records("rules")] == ["bedroom"] * rules


async def test_a_named_value_is_no_vote_for_what_an_open_one_should_be(home):
    await say(home, "установи яркость торшер на 80 процентов")
    await home.wait(400)
    assert home.lit() == {"floor_lamp": 80}
    assert [outcome.open_value for outcome in home.learner.outcomes.results] == [False]


@pytest.mark.parametrize(
    ("language", "failed", "name", "worked"),
    [
        ("ru", "включи ракета", "ракета", "включи торшер"),
        ("zh-CN", "打开火箭", "火箭", "打开落地灯"),
    ],
    ids=["shown by the retry", "named in the error"],
)
async def test_the_inbox_names_the_thing_and_mends_it(home, language, failed, name, worked):
    await say(home, failed, language)
    assert await lit_by(home, worked, language) == {"floor_lamp": 100}
    (row,) = await home.records("fixes")
    assert (row["name"], row["suggestion"]["entity_id"]) == (name, "light.floor_lamp")
    await home.call("apply_fix", id=row["id"])
    assert await lit_by(home, failed, language) == {"floor_lamp": 100}


async def test_a_phrase_is_not_said_by_its_opposite_one_letter_away(home):
    for _ in range(2):
        await say(home, "включай уютный вечер")
        await lit_by(home, "включи торшер")
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    assert await lit_by(home, "выключай уютный вечер") == {}
    assert await say(home, "включай уютный вечер") == "Торшер включен"


async def test_the_jarvis_agent_apologises_in_cores_words(home):
    model = await home.model("primary")
    await home.call("configure", settings={"agent": {"fallback": model.entity_id}})
    model.script += [RuntimeError()] * 4
    replies = {await say(home, "расскажи сказку", agent=AGENT_ID) for _ in range(2)}
    assert [reply.isascii() or "Model" in reply for reply in replies] == [False]


async def test_all_the_lights_of_a_room_get_its_value_and_stay_there(home):
    await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    await home.rule(person=None, attribute="brightness", value=30, area="kitchen")
    assert await lit_by(home, "turn on all the lights in the kitchen", "en") == {
        "kitchen_light": 30
    }
    assert "kitchen_light" in await lit_by(home, "turn on all the lights", "en")


async def test_a_phrase_wins_over_a_title_that_nothing_can_play(home):
    for _ in range(2):
        await say(home, "включи ракета")
        await lit_by(home, "включи торшер")
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    assert await lit_by(home, "включи ракета") == {"floor_lamp": 100}


async def test_from_the_dimmer_to_a_rule_in_a_pipeline_that_prefers_local_commands(home, hass):
    assistant = await Assistant(home, "model, local first").start()
    store = hass.data["assist_pipeline"].pipeline_store
    russian = dict.fromkeys(("name", "language", "conversation_language"), "ru")
    given = {k: v for k, v in assistant.pipelines["en"].to_json().items() if k != "id"}
    assistant.pipelines["ru"] = await store.async_create_item(given | russian)
    for _ in range(2):
        await assistant(ON, language="ru")
        await home.wait(5)
        await home.wall("light.kitchen_light", brightness=77)
        await home.wait(400)
        await home.wall("light.kitchen_light", is_on=False, brightness=255)
    assert [outcome.open_target for outcome in home.learner.outcomes.results] == [True, True]
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    assert await assistant(ON, language="ru") == "Свет в кухне включен"
    assert home.lit() == {"kitchen_light": 30}
