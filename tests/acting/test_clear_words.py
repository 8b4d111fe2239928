"""At a satellite, the agent acts on and learns from nothing but what was clearly said."""

import asyncio
from inspect import signature

from homeassistant.components import conversation
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from custom_components.jarvis_learning.const import AGENT_ID

THERMOSTAT = "climate.kitchen_thermostat"
LIGHT_ON = {"en": "turn on the light", "de": "Licht an"}
BOTH = pytest.mark.parametrize("language", ["en", "de"])


@pytest.fixture
def say(home):
    """Speak at a satellite, some seconds after the last sentence, and return the reply."""

    async def say(text, language="en", *, after=5, at="kitchen", agent=AGENT_ID, **options):
        await home.wait(after)
        result = await home.say(None, text, at=at, language=language, agent=agent, **options)
        return result.response.speech.get("plain", {}).get("speech", "")

    return say


@pytest.fixture
def learned(home):
    """Let every window close, and return the corrections and the number of rules."""

    async def learned():
        await home.wait(181)
        found = await home.records("corrections")
        meant = [c["to_area"] or c["to_entity"] or c["value"] for c in found]
        return meant, len(await home.records("rules"))

    return learned


async def reasons(home):
    await home.wait(181)
    return [outcome["reason"] for outcome in await home.records("outcomes")]


async def texts(home, kind="exchanges"):
    return sorted(item["text"] for item in await home.records(kind))


@pytest.mark.parametrize(
    ("language", "command", "sentence"),
    [
        ("en", "turn on the light", "no, lamp 2"),
        ("en", "turn on the light", "no, number two"),
        ("de", "Licht an", "nein, alle zwei"),
        ("en", "turn on the light", "no, at 7 am"),
        ("en", "set the temperature to 23 degrees", "no he is 12"),
        ("de", "stelle die Temperatur auf 23 Grad", "nein sie ist 12"),
        ("en", "turn on the kitchen fan", "no, speed 3"),
        ("en", "close the kitchen blind", "no, 30 degrees"),
        ("en", "set the temperature to 23 degrees", "no, 80 degrees"),
        ("de", "stelle die Temperatur auf 23 Grad", "nein 2 Grad"),
        ("en", "turn on the desk lamp", "no, 15000 kelvin"),
        ("en", "turn on the light", "no its in the bedroom honey"),
        ("de", "Licht an", "nein das liegt im Schlafzimmer Schatz"),
        ("de", "Licht an", "nein die Stehlampe und die Leselampe"),
    ],
)
@pytest.mark.parametrize("agent", [AGENT_ID, None])
async def test_nothing_happens_and_nothing_is_learned(
    talk, say, learned, agent, language, command, sentence
):
    untouched = talk.states()
    for _ in range(2):
        await say(command, language, agent=agent, after=200)
        before = talk.states()
        await say(sentence, language, agent=agent)
        assert untouched != talk.states() == before
    assert await learned() == ([], 0)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("en", "no it's in the bedroom"), ("de", "nein ich bin im Büro"), ("en", "no, he is 12")],
)
async def test_family_talk_is_passed_on_and_blames_nothing(talk, home, say, language, sentence):
    await say(LIGHT_ON[language], language)
    model = await talk.model("primary")
    assert await say(sentence, language) == "Model 1."
    assert (model.inputs[0].text, await reasons(home)) == (sentence, ["kept"])


@pytest.mark.parametrize("first", ["no, 80 degrees", "no, 2 degrees"])
async def test_a_value_in_words_follows_one_that_came_to_nothing(talk, say, learned, first):
    await say("set the temperature to 23 degrees")
    await say(first)
    await say("no twenty point two five")
    assert talk.home.devices[THERMOSTAT].target_temperature == 20.25
    assert await learned() == ([pytest.approx(20.25, abs=0.06)], 0)


async def test_a_lamp_that_goes_that_far_takes_11000_kelvin(talk, home, say, learned):
    home.devices["light.desk_lamp"]._attr_max_color_temp_kelvin = 12000
    await say("turn on the desk lamp")
    await say("no, 11000 kelvin")
    assert talk.value("light.desk_lamp", "color_temp_kelvin") == 11000
    assert await learned() == ([11000], 0)


async def test_a_value_that_the_device_refused_is_no_evidence(home, say, learned, monkeypatch):
    def refuse(**_changes):
        raise HomeAssistantError("Child lock")

    await say("set the temperature to 23 degrees")
    monkeypatch.setattr(home.devices[THERMOSTAT], "command", refuse)
    assert "did not work" in await say("no, 21 degrees")
    assert await learned() == ([], 0)


@pytest.mark.parametrize(
    ("fahrenheit", "language", "sentence", "value"),
    [
        (True, "en", "no, 21 celsius", 70),
        (True, "en", "no, 72 degrees", 72),
        (True, "de", "nein 21 Grad Celsius", 70),
        (False, "en", "no, 70°F", 21),
        (False, "de", "nein 70 Grad Fahrenheit", 21),
    ],
)
async def test_another_scale_is_converted(
    talk, hass, say, learned, fahrenheit, language, sentence, value
):
    if fahrenheit:
        hass.config.units = US_CUSTOMARY_SYSTEM
    command = {"en": "set the temperature to {}", "de": "stelle die Temperatur auf {} Grad"}
    await say(command[language].format(75 if fahrenheit else 24), language)
    await say(sentence, language)
    assert talk.value(THERMOSTAT, "temperature") == value
    assert await learned() == ([value], 0)


@pytest.mark.parametrize(
    ("language", "command", "sentence"),
    [("en", "play Blue Pines", "no, in the office"), ("de", "spiel Blue Pines", "nein im Büro")],
)
async def test_music_that_was_chosen_is_not_swapped_for_what_another_player_had(
    talk, hass, home, say, language, command, sentence
):
    async def play_media(*_args, **_kwargs):
        await player.async_media_play()

    async def search_and_play(*_args):
        data = {"media_content_id": "blue-pines", "media_content_type": "music"}
        await hass.services.async_call(
            "media_player", "play_media", data | {"entity_id": player.entity_id}, blocking=True
        )

    player = home.devices["media_player.kitchen_player"]
    player._attr_supported_features |= MediaPlayerEntityFeature.PLAY_MEDIA
    player.async_play_media = play_media
    for room in ("kitchen", "office"):
        await home.wall(f"media_player.{room}_player", state="paused")
    model = await talk.model("primary")
    model.script.append([search_and_play, "Playing."])
    await say(command, language)
    assert player.state == "playing"
    assert await say(sentence, language) == "Model 2."
    assert (player.state, talk.value("media_player.office_player")) == ("playing", "paused")


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "play Undo It"),
        ("en", "add thank you cards to my shopping list"),
        ("en", "the weather is awful"),
        ("de", "spiel Rückgängig"),
        ("de", "das Wetter ist furchtbar"),
        ("de", "das Essen war super"),
        ("en", "never mind"),
        ("de", "vergiss es"),
    ],
)
async def test_the_action_is_kept(talk, home, say, language, sentence):
    await say(LIGHT_ON[language], language)
    await say(sentence, language)
    assert (talk.lit(), await reasons(home)) == ({"kitchen_light": 100}, ["kept"])
    assert LIGHT_ON[language] in await texts(home)


def start_conversation(hass, message):
    """Do what `assist_satellite.start_conversation` does to the chat log."""
    takes_context = "context" in signature(chat_session.async_get_chat_session).parameters
    options = {"context": None} if takes_context else {}  # From 2026.12.
    with (
        chat_session.async_get_chat_session(hass, **options) as session,
        conversation.async_get_chat_log(hass, session) as chat_log,
    ):
        content = conversation.AssistantContent(agent_id="assist_satellite.x", content=message)
        chat_log.async_add_assistant_content_without_tools(content)
    return session.conversation_id


ANSWERS = pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "Which room shall I vacuum?", "the bedroom"),
        ("en", "Shall I close the blinds?", "yes please, thank you"),
        ("en", "Shall I vacuum the kitchen?", "no, the bedroom"),
        ("de", "Wo soll ich saugen?", "im Schlafzimmer"),
        ("de", "Soll ich die Rollos schließen?", "ja gerne, danke"),
    ],
)


@ANSWERS
@pytest.mark.parametrize("through_us", [True, False])
async def test_an_answer_to_the_house_is_for_the_agent_that_asked(
    talk, hass, home, say, learned, through_us, language, question, answer
):
    await say(LIGHT_ON[language], language)
    model = await talk.model("primary")
    agent = AGENT_ID if through_us else model.entity_id
    opened = start_conversation(hass, question)
    assert await say(answer, language, agent=agent, conversation_id=opened) == "Model 1."
    assert talk.lit() == {"kitchen_light": 100}
    assert (await learned(), await reasons(home)) == (([], 0), ["kept"])
    assert await home.records("fixes") == []


@ANSWERS
async def test_an_answer_to_a_model_that_also_acted_is_for_that_model(
    talk, home, say, learned, language, question, answer
):
    model = await talk.model("primary")
    model.script.append([("intent__HassTurnOn", {"name": "Kitchen light"}), f"OK. {question}"])
    await say(LIGHT_ON[language], language)
    assert await say(answer, language) == "Model 2."
    assert talk.lit() == {"kitchen_light": 100}
    assert (await learned(), await reasons(home)) == (([], 0), ["kept"])


@pytest.mark.parametrize(
    ("language", "reply", "sentence"),
    [
        ("en", "Done. Is there anything else I can help you with?", "no, the bedroom"),
        ("de", "Erledigt. Kann ich sonst noch etwas für dich tun?", "nein im Schlafzimmer"),
    ],
)
async def test_a_courtesy_question_does_not_stop_a_correction(
    talk, say, learned, language, reply, sentence
):
    model = await talk.model("primary")
    model.script.append([("intent__HassTurnOn", {"name": "Kitchen light"}), reply])
    await say(LIGHT_ON[language], language)
    await say(sentence, language)
    assert (talk.lit(), await learned()) == ({"bedroom_light": 100}, (["bedroom"], 0))


@pytest.mark.parametrize("order", [("kitchen", "office"), ("office", "kitchen")])
@pytest.mark.parametrize("commanded", [("kitchen",), ("kitchen", "office")])
@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize(
    ("language", "command", "heard"),
    [
        ("en", "turn on the kitchen light", ("no, 30 percent", "No thirty percent.")),
        ("de", "Küchenlicht an", ("nein, 30 Prozent", "nee 30 Prozent")),
    ],
)
async def test_two_satellites_hear_one_remark(
    talk, hass, home, say, learned, order, commanded, at_once, language, command, heard
):
    for area in commanded:
        await say(command, language, at=area, after=1)
    await home.wait(5)
    calls = []
    hass.bus.async_listen("call_service", lambda event: calls.append(event.data["domain"]))
    if at_once:
        await asyncio.gather(
            *(
                conversation.async_converse(
                    hass, text, None, Context(), language, AGENT_ID, home.speakers[area]
                )
                for text, area in zip(heard, order, strict=True)
            )
        )
    else:
        for text, area in zip(heard, order, strict=True):
            await say(text, language, at=area, after=1)
    assert await learned() == ([30], 0)
    assert (talk.lit(), calls.count("light")) == ({"kitchen_light": 30}, 1)
    assert (len(await texts(home)), await home.records("fixes")) == (2, [])


@pytest.mark.parametrize("agent", [AGENT_ID, None])
async def test_the_same_words_said_later_are_more_evidence(say, learned, agent):
    for area in ("kitchen", "office"):
        await say("turn on the kitchen light", at=area, agent=agent)
    for area in ("kitchen", "office"):
        await say("no, 30 percent", at=area, agent=agent)
    assert (await learned())[0] == [30, 30]


async def test_an_undo_that_two_satellites_hear_goes_back_one_step(talk, say):
    for text in ("turn on the kitchen light", "no, 30 percent", "undo that"):
        await say(text)
        assert await say(text, at="office", after=1) == ""
    assert talk.lit() == {"kitchen_light": 100}


async def test_two_people_who_ask_for_light_at_once_both_get_it(talk, say):
    await say("turn on the light")
    await say("turn on the light", at="bedroom", after=1)
    assert talk.lit() == {"kitchen_light": 100, "bedroom_light": 100}


@pytest.mark.parametrize("agent", [AGENT_ID, None])
@pytest.mark.parametrize(
    ("language", "inventions", "correction"),
    [
        ("en", ("Thanks for watching!", "[BLANK_AUDIO]", "♪♪"), "no, the bedroom"),
        ("de", ("Danke fürs Zuschauen!", "Untertitel des ZDF, 2020"), "nein im Schlafzimmer"),
    ],
)
async def test_inventions_leave_no_trace(
    home, say, learned, agent, language, inventions, correction
):
    await say(LIGHT_ON[language], language, agent=agent)
    replies = {await say(text, language, agent=agent) for text in inventions}
    assert agent is None or replies == {""}
    assert await reasons(home) == ["kept"]
    assert (await texts(home), await home.records("fixes")) == ([LIGHT_ON[language]], [])

    await say(LIGHT_ON[language], language, agent=agent, at="office")
    await say(inventions[0], language, agent=agent, at="office")
    await say(correction, language, agent=agent, at="office")
    assert await learned() == (["bedroom"], 0)


@pytest.mark.parametrize("agent", [AGENT_ID, None])
@pytest.mark.parametrize(
    ("language", "private", "dismissal"),
    [
        ("en", ("the doctor rang about the results", "I told nobody at work yet"), "never mind"),
        ("de", ("der Arzt hat wegen der Werte angerufen",), "ach vergiss es"),
    ],
)
async def test_overheard_talk_is_dropped(home, say, agent, language, private, dismissal):
    await say(LIGHT_ON[language], language, agent=agent)
    for text in private:
        await say(text, language, agent=agent)
    assert private[0] in await texts(home)
    await say(dismissal, language, agent=agent)
    assert await reasons(home) == ["kept"]
    assert (await texts(home), await home.records("fixes")) == ([LIGHT_ON[language]], [])


@BOTH
@pytest.mark.parametrize(("seconds", "lit"), [(59, "bedroom_light"), (61, "kitchen_light")])
async def test_a_correction_counts_for_a_minute(talk, say, learned, language, seconds, lit):
    await say(LIGHT_ON[language], language)
    sentence = {"en": "no, the bedroom", "de": "nein im Schlafzimmer"}[language]
    await say(sentence, language, after=seconds)
    assert talk.lit() == {lit: 100}
    assert await learned() == (["bedroom"] if seconds < 60 else [], 0)
