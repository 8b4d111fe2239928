"""Other ways to say a follow-up, through a pipeline with the built-in agent. Model-labelled."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from tests.support.assistants import Assistant

DESK, KITCHEN, BEDROOM = {"desk_lamp": 100}, {"kitchen_light": 100}, {"bedroom_light": 100}
FLOOR, LIVING = {"floor_lamp": 100}, {"living_room_light": 100}
ROOM_ON = "turn on the lights in the living room"
ROOM_OFF = f"{ROOM_ON} > turn off the lights in the living room"
ZIMMER_AUS = "de: Licht im Wohnzimmer an > Licht im Wohnzimmer aus"
LIT = {
    "after a failure": {
        "turn on the work thingy > I meant the desk lamp": DESK,
        "turn on the whirly thing > sorry I mean the desk lamp": DESK,
        "Switch the Good Old Lantern on please > the desk lamp I mean": DESK,
        "set the homework gadget to 30 percent > no the desk lamp": {"desk_lamp": 30},
        "turn on the reading light > I mean the floor lamp": FLOOR,
        "turn on the gizmo > I meant the office light": {"office_light": 100},
        "turn on the gizmo > I meant the lights in the living room": LIVING | FLOOR,
        "turn on the reading light > I meant the bedroom light": BEDROOM,
        "turn on the gizmo in ten minutes > I meant the desk lamp": {},
        "turn on the gizmo after dinner > I meant the desk lamp": {},
        "de: schalte das Bio Dings ein > das Bürolicht halt": {},
        "turn on the big one > I meant the floor lamp": FLOOR,
        "dont turn on the gizmo > I meant the desk lamp": {},
        "de: schalte die Funzel ein > sorry ich meine die Stehlampe": FLOOR,
        "de: mach das Bio Dings an > die Schreibtischlampe meine ich": DESK,
        "de: schalte morgen die Funzel ein > ich meinte die Stehlampe": {},
    },
    "further": {
        "turn on the light > darker > a bit more": {"kitchen_light": 60},
        "turn on the light > darker > a bit more light": KITCHEN,
        "turn on the light > darker > a bit less > a bit more": {"kitchen_light": 80},
        "turn on the light > darker > another ten percent": {"kitchen_light": 70},
        "turn on the light > go down by 30 percent": {"kitchen_light": 70},
        "turn on the light > go down a bit > keep going": {"kitchen_light": 60},
        "turn on the light > go down to the kitchen": KITCHEN,
        "de: Licht an > dunkler > noch ein bisschen": {"kitchen_light": 60},
        "de: Licht an > dunkler > noch 10 Prozent": {"kitchen_light": 70},
        "de: Licht an > geh um 30 Prozent runter": {"kitchen_light": 70},
        "de: Licht an > noch ein bisschen": KITCHEN,
        "de: Licht an > geh mal runter": KITCHEN,
        "de: Licht an > nein geh ins Schlafzimmer": KITCHEN,
        "de: Licht an > aber nur 40 Prozent": {"kitchen_light": 40},
        "turn on the light > but only at 40 percent": {"kitchen_light": 40},
    },
    "undo": {
        "turn on the light > go back to how it was": {},
        "turn on the light > oops I didn't want that": {},
        "turn on the light > make it like before": {},
        "turn on the light > go back to the previous setting": {},
        "turn on the light > I didn't want that cake": KITCHEN,
        "turn on the light > go back to what you were doing": KITCHEN,
        "de: Licht an > huch das wollte ich nicht": {},
        "de: Licht an > mach es so wie vorher": {},
        "de: Licht an > zurück zum vorherigen Zustand": {},
        "de: Licht an > das wollte ich nicht sagen": KITCHEN,
    },
    "the other one": {
        "turn on the floor lamp > that was the wrong lamp use the other one": LIVING,
        "turn on the floor lamp > not that the other one": LIVING,
        "de: Stehlampe an > nicht die die andere": LIVING,
        "de: Stehlampe an > das war die falsche nimm die andere": LIVING,
    },
    "staying": {
        f"{ROOM_OFF} > no the floor lamp should stay on": FLOOR,
        f"{ROOM_ON} > leave the floor lamp off": LIVING,
        f"{ROOM_ON} > leave the floor lamp alone": LIVING,
        f"{ROOM_ON} > keep the floor lamp on": LIVING | FLOOR,
        f"{ROOM_ON} > stay in the living room": LIVING | FLOOR,
        f"{ZIMMER_AUS} > nein die Stehlampe soll an bleiben": FLOOR,
        f"{ZIMMER_AUS} > lass die Stehlampe an": FLOOR,
        f"{ZIMMER_AUS} > die Stehlampe bleibt aus": {},
    },
    "next room": {
        "turn on the light > @office no I meant the bedroom": BEDROOM,
        "turn on the light > @office no make it 20 percent": {"kitchen_light": 20},
        "de: Licht an > @office nee mach 20 Prozent": {"kitchen_light": 20},
        "turn on the light > @office the bedroom": KITCHEN,
        "turn on the light > @office not the bedroom": KITCHEN,
        "turn on the light > @bedroom turn on the light > @office no 20 percent": KITCHEN | BEDROOM,
    },
}


@pytest.fixture
async def speak(home):
    """Say "de: a > @office b", and return the last reply."""
    assistant = await Assistant(home, "built-in").start()

    async def speak(case):
        language, _, texts = case.rpartition(": ")
        for text in texts.split(" > "):
            at, text = text[1:].split(" ", 1) if text[0] == "@" else ("kitchen", text)  # noqa: PLW2901
            reply = await assistant(text, at=at, language=language or "en", pause=4)
        return reply

    return speak


@pytest.mark.parametrize("kind", LIT)
async def test_a_kind(home, speak, kind):
    wrong = []
    for case, lit in LIT[kind].items():
        reply = await speak(case)
        if home.lit() != lit:
            wrong.append(f"{case}: {home.lit()} {reply}")
        await home.wait(400)
        for name in home.lit():
            await home.wall(f"light.{name}", is_on=False, brightness=255)
    assert not wrong, "\n".join(wrong)


async def test_the_next_room_has_20_seconds(home, speak):
    await speak("turn on the light")
    await home.wait(20)
    await speak("@office no I meant the bedroom")
    assert home.lit() == KITCHEN


async def test_other_kinds_of_device_after_a_failure(home, speak):
    await speak("close the shady thing > the office blind I mean")
    await speak("de: schalte den Quirl ein > sorry ich meine den Küchenventilator")
    await home.wait(60)
    assert (home.value("cover.office_blind"), home.value("fan.kitchen_fan")) == ("closed", "on")


async def test_a_step_of_volume_is_ours_only_if_assist_does_not_know_it(home, speak):
    commands = {
        "": "set the kitchen player volume to 50 percent",
        "de: ": "stelle die Lautstärke von Küchenradio auf 50 Prozent",
    }
    ours = {
        "": ("louder", "raise the volume", "turn the kitchen player volume up"),
        "de: ": ("bisschen lauter", "mach es lauter", "dreh lauter", "das ist zu leise"),
    }
    assists = {
        "": ("volume up please", "turn up the volume by 10 percent", "kitchen player volume up"),
        "de: ": ("lauter", "mach mal ein bisschen lauter", "Küchenradio lauter", "zu leise"),
    }
    await home.app("anna", "media_play", "media_player.kitchen_player")
    wrong = []
    for language, command in commands.items():
        for text in (*ours[language], *assists[language]):
            reply = await speak(f"{language}{command} > {text}")
            louder = home.value("media_player.kitchen_player", "volume_level") > 0.5
            if not louder or ("60%" in reply) != (text in ours[language]):
                wrong.append((text, reply))
    assert not wrong, str(wrong)


async def test_here_after_a_rule_sent_the_light_elsewhere(home, speak):
    for _ in range(2):
        await speak("turn on the light > no the bedroom")
        await home.wait(181)
        await home.wall("light.bedroom_light", is_on=False)
        await home.wait(86400 - 189)
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await speak("turn on the light")
    assert home.lit() == BEDROOM
    await speak("no, here")
    assert home.lit() == KITCHEN


async def test_another_scene(home, speak):
    called = []
    for name in ("Movie", "Dinner"):
        home.hass.states.async_set(f"scene.{name.lower()}", "unknown", {"friendly_name": name})
    home.hass.services.async_register("scene", "turn_on", lambda c: called.append(c.data))
    await home.wait(30)
    reply = await speak("activate the movie scene > no i meant dinner")
    assert ["dinner" in str(data) for data in called] == [False, True], reply
    assert reply == "Activated Dinner."
    holds_a_lock = {"friendly_name": "Party", "entity_id": ["lock.kitchen_lock"]}
    home.hass.states.async_set("scene.party", "unknown", holds_a_lock)
    await home.wait(400)
    assert "For safety" in await speak("activate the movie scene > no i meant party")
    assert "party" not in str(called)


@pytest.mark.parametrize("answer", ["the floor lamp", "floor lamp please", "yes", "yes the first"])
async def test_the_answer_to_did_you_mean(home, answer):
    for text in ("turn on the flor lump", "turn on the flor lump", answer):
        await home.wait(2)
        await home.say(None, text, at="kitchen", agent=AGENT_ID)
    assert home.lit() == FLOOR


@pytest.mark.parametrize("answer", ["the first one", "the floor lamp", "floor lamp"])
async def test_the_answer_to_which_one(home, speak, answer):
    er.async_get(home.hass).async_update_entity("light.desk_lamp", area_id="living_room")
    await home.wait(30)
    reply = await speak("turn on the living room light > no the other one")
    first = DESK if reply.index("Desk lamp") < reply.index("Floor lamp") else FLOOR
    await speak(answer)
    assert home.lit() == (first if "first" in answer else FLOOR)
