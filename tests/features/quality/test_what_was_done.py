"""An exchange is judged by the request and what was done, however the reply is worded."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component
import pytest

from custom_components.jarvis_learning.core.facts import Speaker, ToolCall
from tests.support.scripted_agent import ScriptedAgent

SATELLITE = Speaker(device_id="satellite", spoken_in="kitchen", satellite=True)
LOOK = ToolCall(name="GetLiveContext", arguments={})


@pytest.fixture
async def model(home):
    return await ScriptedAgent.add_to(home.hass, "Model")


@pytest.fixture
def tell(bench):
    """Say "de: text|reply" at a satellite, where the kitchen's light and blind are on and open."""
    bench.house.states |= {"light.kitchen_light": "on", "cover.kitchen_blind": "open"}

    def tell(line, *calls):
        language, _, rest = line.partition(": ")
        text, _, reply = rest.partition("|")
        fields = {"speaker": SATELLITE, "by_model": True, "tool_calls": calls}
        bench.say(text, reply or "OK.", language=language, **fields)

    return tell


def settled(bench):
    bench.wait(181)
    return bench.results


async def results(home):
    await home.wait(181)
    return [item["result"] for item in reversed(await home.records("exchanges"))]


@pytest.mark.parametrize("calls", [(), (LOOK,)])
@pytest.mark.parametrize(
    "line",
    [
        "en: set a timer for five minutes|Timer set for five minutes.",
        "en: ten minute timer|Ten minutes, starting now. Anything else?",
        "en: cancel the timer|No problem, it's gone.",
        "en: wake me at seven|Sleep well!",
        "en: remind me to water the plants|Will do.",
        "en: lower the blind|Alright, lowering the blind now.",
        "en: could you turn off the light?|Consider it done, sir.",
        "en: I want the floor lamp on|Let there be light!",
        "en: make the light red|The light is on and glowing red.",
        "en: set the heating to 21 degrees|21 degrees, coming right up.",
        "en: turn on the rocket|As you wish.",
        "en: put eggs on the shopping list|Eggs, noted.",
        "en: play some jazz|Enjoy!",
        "en: next song|Here comes the next one.",
        "en: vacuum the kitchen|On it.",
        "en: announce that dinner is ready|Everyone knows.",
        "de: stell einen Timer auf fünf Minuten|Fünf Minuten, ab jetzt.",
        "de: fahr den Rollladen runter|Sehr wohl. Kann ich sonst noch etwas tun?",
        "de: Licht aus|Kein Problem!",
        "de: Milch auf die Einkaufsliste|Steht drauf.",
        "de: streich Reis von der Liste|Ist weg.",
        "de: spiel Jazz|Viel Spaß beim Hören.",
        "de: ich möchte Radio hören|Gern.",
        "en: floor lamp on|Certainly, sir. Will that be all?",
        "en: tell everyone dinner is ready|They know.",
        "en: add history homework to my tasks|Noted.",
        "de: lauter|Aber gern doch.",
        "de: schick Ben eine Nachricht|Ist raus.",
    ],
)
def test_an_order_that_nothing_carried_out_is_not_done(bench, tell, line, calls):
    tell(line, *calls)
    assert settled(bench) == ["not_done"]
    assert [row["problem"] for row in bench.rows()] == ["not_done"]


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("en: set a timer for five minutes|I can't set timers here.", "not_understood"),
        ("en: play some jazz|Unfortunately there's no speaker here.", "not_understood"),
        ("de: stell einen Timer|Das geht hier leider nicht.", "not_understood"),
        ("en: set a timer|Sure. For how long?", "neutral"),
        ("de: mach die Lampe aus|Es gibt zwei. Welche meinst du?", "neutral"),
        ("en: turn on the light|Consider it done, sir.", "success"),
        ("en: set the light to 20 percent|It is at 20 percent already.", "success"),
        ("de: Heizung auf 21 Grad|Sie steht schon auf 21 Grad.", "success"),
        ("en: how long is left on the timer|Three minutes.", "success"),
        ("en: read my shopping list|Milk and eggs.", "success"),
        ("en: open my calendar|You have a meeting at ten.", "success"),
        ("en: kitchen temperature|21 degrees.", "success"),
        ("en: make a list of dinner ideas|Pasta, soup, curry.", "success"),
        ("en: I turned off the floor lamp|Good to know.", "success"),
        ("en: don't turn on the fan|Understood.", "success"),
        ("en: make up a poem about the kitchen|Pots and pans.", "success"),
        ("en: time left on my 5 minute timer|Three minutes.", "success"),
        ("en: my kitchen light keeps turning off|Check the bulb.", "success"),
        ("en: suggest a song to play|Try Bach.", "success"),
        ("de: wandle 20 Grad in Fahrenheit um|68.", "success"),
        ("en: let's play a game|Think of a number.", "success"),
        ("en: start a story|Once upon a time.", "success"),
        ("de: lies meine Einkaufsliste vor|Milch und Eier.", "success"),
        ("de: bitte lies die Sachen auf der Liste vor|Milch.", "success"),
        ("de: lass uns ein Spiel spielen|Denk dir eine Zahl.", "success"),
        ("de: ich habe morgen einen Termin|Viel Erfolg.", "success"),
    ],
)
def test_words_may_be_all_that_is_due(bench, tell, line, result):
    tell(line)
    assert settled(bench) == [result]


@pytest.mark.parametrize(
    ("answer", "result"),
    [("five minutes", "not_done"), ("tell me a joke", "success"), ("never mind", "success")],
)
def test_an_answer_completes_the_order(bench, tell, answer, result):
    tell("en: set a timer|For how long?")
    tell(f"en: {answer}|Very well.")
    assert settled(bench)[1] == result


def test_a_player_that_plays_is_not_playing_what_was_asked_for(bench, tell):
    bench.house.exposed_entities = lambda *_: ["media_player.radio"]
    bench.house.states["media_player.radio"] = "playing"
    tell("en: play Blue Pines|Playing Blue Pines.")
    assert settled(bench) == ["not_done"]


async def test_a_look_is_no_deed(home, model):
    await home.wall("light.kitchen_light", is_on=True)
    model.tools, model.reply = [("GetLiveContext", {})], "Consider it done, sir."
    await home.say(None, "turn off the light", at="kitchen", agent=model.entity_id)
    assert await results(home) == ["not_done"]


async def test_a_sentence_trigger_is_a_deed(home):
    trigger = {"trigger": "conversation", "command": "set a timer for five minutes"}
    config = {"triggers": trigger, "actions": {"set_conversation_response": "Very well."}}
    assert await async_setup_component(home.hass, "automation", {"automation": config})
    await home.say(None, "set a timer for five minutes", at="kitchen")
    assert await results(home) == ["success"]


@pytest.mark.parametrize("switches", [False, True])
@pytest.mark.parametrize(
    ("response", "result"),
    [({"error": "No paper"}, "failed"), ({"success": False}, "failed"), ({"pages": 1}, "success")],
)
async def test_a_script_that_reports_an_error_failed(home, model, response, result, switches):
    plug = {"action": "switch.turn_on", "target": {"entity_id": "switch.office_plug"}}
    steps = [{"variables": {"answer": response}}, {"stop": "", "response_variable": "answer"}]
    config = {"script": {"print_list": {"sequence": [plug] * switches + steps}}}
    assert await async_setup_component(home.hass, "script", config)
    async_expose_entity(home.hass, "conversation", "script.print_list", True)
    model.tools = [("print_list", {})]
    await home.say(None, "print the shopping list", at="kitchen", agent=model.entity_id)
    assert await results(home) == [result]


async def test_one_turn_that_repeats_a_working_step_is_a_loop(home, model):
    model.tools = [("HassSetVolumeRelative", {"name": "Kitchen player", "volume_step": "up"})] * 7
    await home.app("anna", "media_play", "media_player.kitchen_player")
    await home.say(None, "louder", at="kitchen", agent=model.entity_id)
    assert await results(home) == ["failed"]
    assert [loop.kind for loop in home.learner.loops.table] == ["tool_calls"]
    assert not home.learner.errors.table


@pytest.mark.parametrize(
    ("line", "tool", "arguments", "loops"),
    [
        ("de: lauter", "HassSetVolume", [{"volume_level": n} for n in range(30, 100, 10)], 1),
        ("en: add milk to the list", "HassListAddItem", [{"item": "milk"}] * 7, 1),
        ("en: much louder", "HassSetVolumeRelative", [{"volume_step": "up"}] * 3, 0),
        ("en: skip seven songs", "HassMediaNext", [{}] * 7, 0),
        ("en: all lights on", "HassTurnOn", [{"name": name} for name in "ABCDEFG"], 0),
        ("en: dim all lights", "HassLightSet", [{"name": n, "brightness": 9} for n in "ABCDE"], 0),
    ],
)
def test_only_needless_repeats_are_a_loop(bench, tell, line, tool, arguments, loops):
    tell(line, *(ToolCall(name=tool, arguments=given) for given in arguments))
    assert settled(bench) == ["failed" if loops else "success"]
    assert len(bench.learner.loops.table) == loops


def test_louder_in_seven_turns_is_no_loop(bench, tell):
    for _ in range(7):
        tell("en: louder", ToolCall(name="HassSetVolumeRelative", arguments={"volume_step": "up"}))
    assert settled(bench) == ["success"] * 7
    assert not bench.learner.loops.table


@pytest.mark.parametrize(
    ("frame", "contents"),
    [
        ("en: add {} to my shopping list", "milk,oat milk,eggs,kitchen roll,light bulbs,rice"),
        ("en: put {} on the list", "coffee,coffee filters,batteries,red wine,white wine,wine"),
        ("de: setz {} auf die Einkaufsliste", "Milch,Hafermilch,Eier,Küchenrolle,Glühbirnen,Reis"),
        ("de: füge {} zur Liste hinzu", "Apfelsaft,Apfelmus,Äpfel,rote Linsen,Linsen"),
        ("en: set a {} timer for ten minutes", "pasta,tea,green tea"),
        ("de: stell einen Timer für {} auf zehn Minuten", "Nudeln,Tee,grünen Tee"),
        ("en: play {} by the Pines", "Blue Morning,Blue Evening,Harbour Lights"),
        ("de: spiel {} von den Tannen", "Blauer Morgen,Blauer Abend,Hafen"),
        ("en: remind me to {} tomorrow", "call Ben,call Clara,pay Clara"),
        ("en: broadcast {}", "dinner is ready,dinner is getting cold"),
        ("de: schick Ben die Nachricht {}", "Essen ist fertig,Essen wird kalt"),
    ],
)
def test_the_same_frame_with_other_content_is_a_new_request(bench, tell, frame, contents):
    contents = contents.split(",")
    for content in contents:
        tell(frame.format(content), ToolCall(name="HassBroadcast", arguments={}))
    assert settled(bench) == ["success"] * len(contents)


@pytest.mark.parametrize(
    "again", ["add milk to my list", "put milk on the list", "add milk to my shopping list"]
)
def test_the_same_content_is_still_a_rephrase(bench, tell, again):
    for text in ("add milk to my list", again):
        tell(f"en: {text}", ToolCall(name="HassListAddItem", arguments={}))
    assert settled(bench) == ["not_understood", "success"]
