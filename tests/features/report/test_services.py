"""The self-report, through services, sensors, events and speech."""

import json
import os

from homeassistant.helpers import llm
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.jarvis_learning.core.codec import encode
from custom_components.jarvis_learning.core.record import DAY
from custom_components.jarvis_learning.features.report.assist import SelfReportTool
from custom_components.jarvis_learning.features.report.parts import ReportParts
from custom_components.jarvis_learning.features.thresholds.feature import ThresholdParts
from house.mock_ollama import Reply

SENSOR = "sensor.jarvis_learning_self_report"


@pytest.fixture
async def week(home):
    """Anna thanked once; Ben had two actions kept, and taught a rule."""
    await home.say("anna", "turn on the kitchen light")
    await home.say("anna", "thanks")
    for lamp in ("floor lamp", "desk lamp"):
        await home.say("ben", f"turn on the {lamp}")
    for _ in range(3):
        await home.wait(200)
        await home.call("record_correction", "ben", action_type="set_light", to_area="bedroom")
    return home


async def speech(home, user, text, **options):
    return (await home.say(user, text, **options)).response.speech["plain"]["speech"]


async def wait_for_reports(home, seconds):
    await home.wait(seconds)
    await home.hass.async_block_till_done(wait_background_tasks=True)
    return await home.records("reports")


async def test_one_text_goes_to_sensor_event_history_and_notify_target(week, hass):
    sent = async_mock_service(hass, "notify", "phone")
    events = async_capture_events(hass, "jarvis_learning_report")
    await week.call("configure", settings={"self_report": {"notify": "notify.phone"}})
    report = await week.call("generate_report")
    text = report["text"]
    assert "3 actions" in text and "- Ben: 2 actions" in text and "Bedroom" in text
    assert "Ask which room" in report["suggestions"][0]
    assert (report["source"], report["figures"]["success_rate"]) == ("template", 1)
    assert hass.states.get(SENSOR).attributes["text"] == text
    assert [event.data["text"] for event in events] == [text]
    assert [call.data["message"] for call in sent] == [text]
    await week.reload()
    assert await week.records("reports") == [report]


async def test_a_broken_notify_target_loses_no_report(home, hass, caplog):
    async_mock_service(hass, "notify", "phone", raise_exception=OSError())
    await home.call("configure", settings={"self_report": {"notify": "notify.phone"}})
    assert "zu wenig Daten" in (await home.call("generate_report", language="de"))["text"]
    assert "could not be sent to notify.phone" in caplog.text


async def test_a_member_reads_the_totals_and_only_their_own_part(week):
    for report in (
        await week.call("generate_report", "clara"),
        *await week.records("reports", "clara"),
    ):
        assert report["figures"]["actions"] == 3
        assert not any(word in json.dumps(report) for word in ("Ben", "ben", "Anna", "Bedroom"))
    await week.call("generate_report")
    (own,) = await week.records("reports", "ben")
    assert list(own["figures"]["persons"]) == ["person.ben"]


async def test_without_personal_sensors_people_and_rules_leave_the_sensor(week, hass):
    await week.call("generate_report")
    await week.call("configure", settings={"privacy": {"personal_sensors": False}})
    shown = json.dumps(hass.states.get(SENSOR).attributes)
    assert "3 actions" in shown
    assert not any(word in shown for word in ("Ben", "ben", "Anna", "Bedroom"))
    assert "Ben" in (await week.records("reports"))[0]["text"]


async def test_forgetting_a_person_leaves_no_trace_in_a_report(week, hass):
    await week.call("generate_report")
    await week.call("forget", person="person.ben")
    reports = week.learner.reports
    stored = [encode(record) for record in (*reports.table, *reports.parts)]
    everything = json.dumps([stored, hass.states.get(SENSOR).attributes])
    assert "Anna" in everything
    assert not any(word in everything for word in ("Ben", "ben", "Bedroom"))


async def test_twelve_reports_are_kept_with_their_parts(week):
    for _ in range(14):
        await week.call("generate_report")
    assert (len(week.learner.reports.table), len(week.learner.reports.parts)) == (12, 24)


@pytest.mark.parametrize(
    ("reply", "source"),
    [
        (Reply("<think>Maybe 97?</think>A fine week of 3 actions."), "model"),
        (Reply("A fine week of 97 actions."), "template"),
        (Reply("<think>A fine week"), "template"),
        (Reply("A fine week", status=500), "template"),
    ],
)
async def test_a_model_words_the_report_if_it_keeps_to_the_figures(
    week, mock_ollama, reply, source
):
    await week.call("configure", settings={"models": {"ollama_url": mock_ollama.url}})
    mock_ollama.queue(reply)
    report = await week.call("generate_report")
    assert report["source"] == source
    assert ("A fine week" in report["text"]) is (source == "model")
    assert "3 actions" in report["text"] and "97" not in report["text"]
    (request,) = mock_ollama.requests
    assert request["model"] == "qwen3:14b"
    assert not any(word in json.dumps(request) for word in ("Ben", "Bedroom", "floor lamp"))


@pytest.mark.ollama
@pytest.mark.skipif("JARVIS_TEST_OLLAMA_URL" not in os.environ, reason="No Ollama server is set")
async def test_a_real_model_rewords_a_thin_week(home, socket_enabled, caplog):
    """The clock is frozen, so a slow machine cannot turn this into a test of the timeout."""
    settings = {
        "models": {"ollama_url": os.environ["JARVIS_TEST_OLLAMA_URL"]},
        "self_report": {"model": os.environ["JARVIS_TEST_OLLAMA_MODEL"]},
    }
    await home.call("configure", settings=settings)
    report = await home.call("generate_report")
    assert "Going on without the model" not in caplog.text
    assert report["source"] == ("template" if "did not keep to" in caplog.text else "model")


async def test_the_report_comes_on_sunday_at_seven(week):
    assert await wait_for_reports(week, 6 * DAY - 601) == []
    (report,) = await wait_for_reports(week, 1)
    assert (report["time"], report["figures"]["actions"]) == ("2027-03-07T18:00:00+00:00", 3)
    await week.reload()
    assert len(await wait_for_reports(week, 7 * DAY - 1)) == 1
    second, _ = await wait_for_reports(week, 1)
    assert (second["figures"]["actions"], second["figures"]["previous_actions"]) == (0, 3)


async def test_missed_reports_are_made_up_once(home, hass):
    await hass.config_entries.async_unload(home.entry.entry_id)
    await home.wait(22 * DAY)
    await hass.config_entries.async_setup(home.entry.entry_id)
    assert len(await wait_for_reports(home, 1)) == 1
    await home.call("forget", everything=True)
    await home.reload()
    assert await wait_for_reports(home, 1) == []


async def test_a_new_day_counts_from_now_and_a_disabled_report_stays_away(home):
    await home.wait(2 * DAY)
    await home.call("configure", settings={"self_report": {"day": "tuesday"}})
    assert await wait_for_reports(home, 5 * DAY) == []
    assert len(await wait_for_reports(home, DAY)) == 1
    await home.call("configure", settings={"self_report": {"enabled": False}})
    assert len(await wait_for_reports(home, 8 * DAY)) == 1


@pytest.mark.parametrize("agent", [None, "conversation.jarvis_learning"])
async def test_the_questions_are_answered_in_their_own_language(week, agent):
    for text, expected in {
        "Wie lernst du?": "3 Aktionen",
        "Selbstbericht": "100 %",
        "Was hast du über mich gelernt?": "2 Aktionen für dich",
        "How are you learning?": "3 actions",
        "Self-report, please": "3 actions",
        "Jarvis, what have you learned about me?": "Bedroom",
    }.items():
        assert expected in await speech(week, "ben", text, agent=agent)


async def test_nobody_hears_another_persons_rules(week):
    question = "What have you learned about me?"
    assert "0 rules from you" in await speech(week, "anna", question)
    unknown = await speech(week, None, question, at="kitchen")
    assert "cannot tell who" in unknown and "Bedroom" not in unknown
    await week.call("configure", settings={"speakers": {week.speakers["office"]: "person.ben"}})
    assert "Bedroom" in await speech(week, None, question, at="office")


async def test_a_self_report_is_not_taken_for_a_failure(home):
    for language, text in (("en", "What have you learned about me?"), ("de", "Wie lernst du?")):
        await home.say(None, text, at="kitchen", language=language)
        await home.wait(600)
    await home.say(None, "Was hast du über mich gelernt?", at="kitchen", language="de")
    assert {exchange["result"] for exchange in await home.records("exchanges")} == {"success"}
    assert await home.records("fixes") == []


async def test_other_sentences_are_left_alone(home):
    for text in (
        "How are you?",
        "How are you learning Spanish?",
        "Wie lernst du Vokabeln",
        "Please",
    ):
        assert (await home.say("anna", text)).response.error_code == "no_intent_match"


@pytest.mark.parametrize("arguments", [{}, {"topic": ["x"], "person": "person.ben"}])
async def test_the_tool_answers_as_the_speaker_whatever_its_arguments(week, hass, arguments):
    learner = week.coordinator.learner
    adapting = ThresholdParts(learner.thresholds, learner.notifications)
    tool = SelfReportTool(week.coordinator, ReportParts(learner.reports, learner.rules, adapting))
    context = llm.LLMContext("test", week.context("anna"), "de", "conversation", None)
    result = await tool.async_call(hass, llm.ToolInput(tool.name, arguments), context)
    assert "3 Aktionen" in result.data["overview"]
    assert "1 Aktion für dich" in result.data["about_me"]


async def test_a_report_is_listed_in_the_language_that_is_asked_for(week):
    english, german = [await week.call("generate_report", language=code) for code in ("en", "de")]
    for key in ("text", "language", "suggestions"):
        assert [r[key] for r in await week.records("reports", language="de")] == [german[key]] * 2
        assert [r[key] for r in await week.records("reports")] == [german[key], english[key]]
