"""Services, entities, events and repair issues."""

from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

MITIGATION = "binary_sensor.jarvis_learning_mitigation"


def issues(home, key):
    found = ir.async_get(home.hass).issues.values()
    return [issue for issue in found if issue.translation_key == key]


async def sensor(home, name):
    await home.wait(1)
    return home.hass.states.get(f"sensor.jarvis_learning_{name}").state


async def time_out(home):
    for _ in range(3):
        answer = await home.call("record_error", error_type="timeout", action_type="conversation")
    return answer["mitigation"]


@pytest.mark.parametrize(
    ("text", "correction"),
    [
        ("No, the bedroom", {"kind": "room", "area": "bedroom"}),
        ("No, the desk lamp", {"kind": "entity", "entity_id": "light.desk_lamp"}),
        ("No, 30 percent", {"kind": "value", "attribute": "brightness", "value": 30}),
    ],
)
async def test_analyze_text_names_the_target_and_stores_nothing(home, text, correction):
    read = await home.call("analyze_text", "ben", text=text, previous="Kitchen light to 80%")
    assert read["correction"] == correction
    assert await home.records("exchanges") == []


async def test_an_unsupported_language_gets_no_guess(home):
    read = await home.call("analyze_text", text="thanks", previous="thanks", language="fi")
    assert read == {"reaction": "none", "category": None, "rephrase": False, "correction": None}


@pytest.mark.parametrize(
    ("service", "field"),
    [
        ("analyze_text", "text"),
        ("analyze_text", "previous"),
        ("record_exchange", "text"),
        ("record_exchange", "reply"),
    ],
)
async def test_text_past_the_limit_is_refused(home, service, field):
    data = {"text": "Hi"} | ({"reply": "Hi"} if service == "record_exchange" else {})
    await home.call(service, **data | {field: "a" * 10_000})
    with pytest.raises(ServiceValidationError) as raised:
        await home.call(service, **data | {field: "a" * 10_001})
    assert raised.value.translation_key == "text_too_long"


@pytest.mark.parametrize(
    ("fields", "loop"),
    [
        ({"reply": "Turned on the light"}, False),
        ({"reply": "Turned on the light", "failed": True}, True),
        ({"reply": "Which one do you mean?"}, True),
    ],
)
async def test_a_reported_command_succeeded_unless_it_failed_or_asked(home, fields, loop):
    events = async_capture_events(home.hass, "jarvis_learning_loop")
    for room in ("kitchen", "office"):
        text = f"Turn on the {room} light"
        answer = await home.call("record_exchange", text=text, conversation_id="c", **fields)
    assert (answer["loop"], answer["category"], len(events)) == (loop, "device_command", loop)
    assert await sensor(home, "loop_rate") == ("100.0" if loop else "0.0")


async def test_quality_shows_by_person_and_survives_a_reload(home):
    await home.call("record_exchange", "ben", text="Who was Mozart?", reply="A composer.")
    await home.say("clara", "Turn on the rocket")
    await home.reload()
    assert await sensor(home, "ben_response_quality") == "100.0"
    assert await sensor(home, "clara_response_quality") == "0.0"
    assert await sensor(home, "anna_response_quality") == "unknown"
    assert (await sensor(home, "open_fixes"), await sensor(home, "errors")) == ("1", "1")
    assert (await home.call("get_stats"))["quality"]["knowledge"]["success"] == 1
    assert await home.records("fixes", "ben") == []


async def test_a_member_records_for_nobody_else(home):
    with pytest.raises(Unauthorized):
        await home.call("record_exchange", "ben", text="Hi", reply="Hi", person="person.clara")


async def test_nothing_is_recorded_while_a_guest_is_here(home):
    await home.app("anna", "turn_off", "switch.jarvis_learning_learning")
    answer = await home.call("record_exchange", text="Thank you", reply="Sure")
    assert (answer["turn_id"], answer["reaction"], await time_out(home)) == (None, "thanks", None)
    assert await home.records("exchanges") == await home.records("errors") == []


async def test_a_reported_loop_counts_once(home):
    events = async_capture_events(home.hass, "jarvis_learning_loop")
    said = await home.say("ben", "Turn on the floor lamp")
    await home.call("report_loop", "ben")
    await home.call("report_loop", conversation_id=said.conversation_id)
    assert [event.data["conversation_id"] for event in events] == [said.conversation_id]
    assert (await home.call("get_stats"))["loops"]["loops"] == 1


async def test_a_mitigation_survives_a_reload_and_ends_by_itself(home):
    events = async_capture_events(home.hass, "jarvis_learning_mitigation")
    assert await time_out(home) == "use_fallback"
    await home.wait(1800)
    await home.reload()
    assert home.hass.states.get(MITIGATION).attributes["mitigations"] == ["use_fallback"]
    assert home.learner.errors.uses_fallback
    await home.wait(1801)
    await home.wait(1)
    assert home.hass.states.get(MITIGATION).state == "off"
    assert [event.data["mitigation"] for event in events] == ["use_fallback"]


async def test_an_outage_is_one_issue_until_the_device_is_back(home):
    await home.wall("light.floor_lamp", available=False)
    for _ in range(4):
        await home.say("ben", "Turn on the floor lamp")
        await home.wait(2)
    (issue,) = issues(home, "service_unavailable")
    assert issue.translation_placeholders["name"] == "Floor lamp"
    await home.wall("light.floor_lamp", available=True)
    await home.wait(1)
    assert issues(home, "service_unavailable") == []


async def test_the_third_time_a_blind_stays_put_raises_one_issue(home):
    await home.wall("cover.office_blind", current_cover_position=100)
    home.devices["cover.office_blind"].command = lambda **_changes: None
    raised = []
    for _ in range(4):
        await home.say("ben", "Close the office blind")
        await home.wait(181)
        await home.wait(1)
        raised.append([i.translation_placeholders["name"] for i in issues(home, "no_effect")])
    assert raised == [[], [], ["Office blind"], ["Office blind"]]


async def test_only_a_clear_suggestion_seen_twice_is_an_issue_and_it_holds_no_words(home):
    raised = []
    for _ in range(2):
        for text in ("Mach die Stelampe an", "Mach die Rakete an"):
            await home.say("ben", text, language="de")
            await home.wait(100)
        raised.append([issue.translation_placeholders for issue in issues(home, "fix")])
    assert raised == [[], [{"name": "Stehlampe", "count": "2"}]]
    await home.reload()
    await home.hass.async_block_till_done(wait_background_tasks=True)
    assert len(issues(home, "fix")) == 1


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        ("Set the kitchen light to 500 percent", ["not_understood"]),
        ("Turn on the lights", ["not_understood"]),
        ("Cancel my timer", []),
    ],
)
async def test_a_refusal_is_no_error_where_nothing_is_missing_or_down(home, text, problems):
    assert (await home.say("ben", text)).response.error_code
    assert [row["problem"] for row in await home.records("fixes")] == problems
    assert await home.records("errors") == []
