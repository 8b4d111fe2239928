"""What ordinary life at a satellite teaches, once every window has closed."""

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from custom_components.jarvis_learning.features.knowledge.engine.records import Audience

KITCHEN, OFFICE = "light.kitchen_light", "light.office_light"
DAY = 86400


@pytest.fixture
def say(talk):
    async def at_the_satellite(*sentences, **options):
        return [await talk(sentence, user=None, **options) for sentence in sentences]

    return at_the_satellite


async def next_day(home):
    await home.wait(181)
    for entity_id, device in home.devices.items():
        if entity_id.startswith("light.") and device.is_on:
            await home.wall(entity_id, is_on=False)
    await home.wait(DAY - 181)


async def reasons(home):
    await home.wait(181)
    return [item["reason"] for item in reversed(await home.records("outcomes"))]


async def test_our_own_repair_is_no_reaction(home, say):
    await say("turn on the kitchen fan", "turn off the kitchen fan", "turn on the kitchen fan")
    await say("no, the office")
    await home.wait(181)
    assert [c["source"] for c in await home.records("corrections")] == ["spoken"]
    assert await home.records("rules") == []


async def test_a_repair_does_not_undo_an_earlier_command(home, say):
    await home.wall("light.bedroom_light", is_on=True)
    await say("turn off the bedroom light", "turn on the light", "no, the bedroom")
    assert await reasons(home) == ["superseded", "corrected", "kept"]


@pytest.mark.parametrize("seconds", [20, 45, 150])
async def test_walking_on_teaches_nothing(home, say, seconds):
    for _ in range(4):
        await say("turn on the light")
        await home.wait(seconds)
        await home.wall(KITCHEN, is_on=False)
        await home.wait(3)
        await home.wall(OFFICE, is_on=True)
        await next_day(home)
    assert await reasons(home) == ["undone"] * 3 + ["routine"]
    assert await home.records("corrections") == await home.records("rules") == []


@pytest.mark.parametrize(("gap", "rules"), [(14, [0, 0, 1]), (16, [0, 0, 0])])
async def test_off_at_once_and_on_elsewhere_is_a_rule_on_the_third_day(home, say, gap, rules):
    made = []
    for _ in range(3):
        await say("turn on the light")
        await home.wait(5)
        await home.wall(KITCHEN, is_on=False)
        await home.wait(gap)
        await home.wall(OFFICE, is_on=True)
        await next_day(home)
        made.append(len(await home.records("rules")))
        context = await home.call("get_context", None, spoken_in="kitchen")
        assert ("Office" in context["prompt"]) == bool(made[-1])
    assert made == rules


async def test_short_uses_are_no_wrong_answers_and_no_gaps(home, say):
    for room in ("kitchen", "bedroom", "living_room") * 3:
        await say(f"turn on the {room.replace('_', ' ')} light")
        await home.wait(60)
        await home.wall(f"light.{room}_light", is_on=False)
        await home.wait(181)
    outcomes = await home.records("outcomes")
    assert {(o["outcome"], o["evidence"]) for o in outcomes} == {("negative", "none")}
    assert {exchange["result"] for exchange in await home.records("exchanges")} == {"success"}
    assert home.learner.knowledge.map.gaps(Audience(everyone=True)) == []


@pytest.mark.parametrize(("days", "last"), [(9, "routine"), (11, "undone")])
async def test_three_short_uses_in_thirty_days_are_a_routine_in_a_row_or_not(home, say, days, last):
    for _ in range(3):
        await say("turn on the light")
        await home.wait(60)
        await home.wall(KITCHEN, is_on=False)
        await home.wait(200)
        await say("turn on the light")
        await next_day(home)
        await home.wait((days - 1) * DAY)
    await say("turn on the light")
    await home.wait(60)
    await home.wall(KITCHEN, is_on=False)
    assert await reasons(home) == ["undone", "kept"] * 3 + [last]


async def test_twenty_seconds_do_not_shrink_with_the_window(home, say):
    await home.call("configure", settings={"outcome_tracker": {"observation_delay_seconds": 30}})
    await say("turn on the light")
    await home.wait(15)
    await home.wall(KITCHEN, is_on=False)
    assert await reasons(home) == ["undone"]
    assert [exchange["result"] for exchange in await home.records("exchanges")] == ["wrong"]


async def test_a_dimmed_light_teaches_its_value_though_it_is_soon_off_again(home, say):
    await say("turn on the light")
    await home.wait(10)
    await home.wall(KITCHEN, brightness=77)
    await home.wait(80)
    await home.wall(KITCHEN, is_on=False)
    assert await reasons(home) == ["adjusted"]
    assert [correction["value"] for correction in await home.records("corrections")] == [30]


@pytest.mark.parametrize(
    ("seconds", "sentence", "language", "reason"),
    [
        (10, "turn off the light", "en", "undone"),
        (25, "turn off the light", "en", "superseded"),
        (170, "Licht aus", "de", "superseded"),
        (40, "no, turn off the light", "en", "undone"),
        (40, "undo that", "en", "undone"),
    ],
)
async def test_the_opposite_command(home, say, seconds, sentence, language, reason):
    await say("turn on the light" if language == "en" else "Licht an", language=language)
    await home.wait(seconds)
    await say(sentence, language=language)
    assert (await reasons(home))[0] == reason
    first = (await home.records("exchanges"))[-1]
    assert first["result"] == ("wrong" if reason == "undone" else "success")


async def test_pausing_the_music_later_is_no_undo(home, say):
    player = next(e for e in home.devices if e.startswith("media_player."))
    name = home.hass.states.get(player).name
    await home.app("ben", "media_pause", player)
    await say(f"resume {name}")
    await home.wait(170)
    await say(f"pause {name}")
    assert await reasons(home) == ["superseded", "kept"]
    assert {exchange["result"] for exchange in await home.records("exchanges")} == {"success"}


@pytest.mark.parametrize(
    ("request_text", "correction"),
    [
        ("turn on the kitchen light", "no, the bedroom"),
        ("turn on the desk lamp", "no the floor lamp"),
        ("lights upstairs", "no, the office"),
        ("turn on the standing lamp", "no the floor lamp"),
    ],
)
async def test_a_request_that_named_a_place_teaches_no_open_one(
    home, talk, say, request_text, correction
):
    model = await talk.model("fallback")
    for _ in range(3):
        model.script.append([("intent__HassTurnOn", {"name": "Desk lamp"}), "Done."])
        await say(request_text, correction)
        await next_day(home)
    assert {rule["type"] for rule in await home.records("rules")} <= {"phrase"}
    assert (await home.call("get_context", None, spoken_in="kitchen"))["prompt"] == ""


async def test_a_failed_open_request_that_is_finished_twice_makes_a_rule(home, talk):
    for _ in range(2):
        await talk("turn on the light", at=None)
        await talk("the bedroom", at=None)
        assert talk.lit() == {"bedroom_light": 100}
        await next_day(home)
    assert [rule["to_area"] for rule in await home.records("rules")] == ["bedroom"]


async def test_only_the_last_of_a_chain_of_corrections_teaches(home, say):
    await say("turn on the light", "no, 40 percent", "no, 35 percent")
    await next_day(home)
    assert await home.records("rules") == []
    for _ in range(2):
        await say("turn on the light", "no, the bedroom", "no, the office")
        await next_day(home)
    assert [rule["to_area"] for rule in await home.records("rules")] == ["office"]


async def test_a_dead_plug_that_is_asked_three_times_never_followed(home, say):
    plug = next(e for e in home.devices if e.startswith("switch."))
    home.devices[plug].lag = 10_000
    for _ in range(3):
        await say(f"turn on the {home.hass.states.get(plug).name}")
        await home.wait(30)
    assert await reasons(home) == ["no_effect"] * 3
    await home.wait(10_000)


@pytest.mark.parametrize("remark", ["no, we need 30 of them", "no, I want 45 of those"])
async def test_a_number_of_things_is_no_value(home, talk, say, remark):
    await say("turn on the light", remark)
    assert talk.lit() == {"kitchen_light": 100}
    await home.wait(181)
    assert await home.records("corrections") == []


async def test_no_rule_is_applied_to_an_automations_sentence(home, talk):
    await talk.rule(person=None, to_area="bedroom")
    context, kitchen = Context(parent_id="01TRIGGER"), home.speakers["kitchen"]
    await conversation.async_converse(
        home.hass, "turn on the light", None, context, "en", AGENT_ID, kitchen
    )
    await home.wait(181)
    assert (talk.lit(), await home.records("exchanges")) == ({"kitchen_light": 100}, [])


@pytest.mark.parametrize(
    "remark",
    [
        "no, the bedroom door",
        "no, the bedroom window",
        "no, the bedroom blind",
        "no, the fan in the office",
        "no, 0 percent",
    ],
)
async def test_another_kind_of_device_and_nought_teach_nothing(home, say, remark):
    for _ in range(2):
        await say("turn on the light", remark)
        await next_day(home)
    assert await home.records("rules") == []
    assert (await home.call("get_context", None, spoken_in="kitchen"))["prompt"] == ""


@pytest.mark.parametrize(
    ("seconds", "fragment", "lit"),
    [
        (5, "in the bedroom", {"bedroom_light": 100}),
        (5, "40 percent", {"kitchen_light": 40}),
        (45, "in the bedroom", {"kitchen_light": 100}),
        (5, "fifteen", {"kitchen_light": 100}),
        (5, "the heating in the office", {"kitchen_light": 100}),
    ],
)
async def test_a_fragment_corrects_only_at_once_and_in_kind(
    home, talk, say, seconds, fragment, lit
):
    await say("turn on the light")
    await home.wait(seconds)
    await say(fragment)
    await home.wait(181)
    assert talk.lit() == lit
    assert len(await home.records("corrections")) == (lit != {"kitchen_light": 100})


async def test_a_place_with_a_value_teaches_both(home, say):
    for _ in range(2):
        await say("turn on the light", "no, the bedroom at 40 percent")
        await next_day(home)
    rules = {(r["to_area"], r["area"], r["value"]) for r in await home.records("rules")}
    assert rules == {("bedroom", None, None), (None, "bedroom", 40)}
