"""The access rule, for every service and every WebSocket command."""

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest
import voluptuous as vol

from custom_components.jarvis_learning.api.request import Service
from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.features.records.feature import KINDS
from tests.api.declared import QUERIES, SERVICE_OF_COMMAND, SERVICES
from tests.support.busy_day import BEN, NOTED, SAID, busy_day, traces

ADMINISTRATORS = "administrators"
PERSONS = "members with a person, for themselves"
OWNERS = "administrators, and members for a record of their own"
EVERYONE = "every user, within what is theirs or the household's"

ACCESS = {
    "track_action": (PERSONS, {"entity_id": "light.desk_lamp"}),
    "record_reaction": (PERSONS, {"reaction": "thanks"}),
    "record_correction": (PERSONS, {"action_type": "set_light", "to_area": "office"}),
    "record_exchange": (PERSONS, {"text": "What time is it?", "reply": "Noon."}),
    "record_error": (PERSONS, {"error_type": "timeout", "action_type": "set_fan"}),
    "report_loop": (PERSONS, {"conversation_id": "hangar"}),
    "request_notification": (PERSONS, {"event_type": "window_open"}),
    "record_notification_feedback": (PERSONS, {"event_type": "window_open", "reaction": "ignored"}),
    "submit_feedback": (PERSONS, {"rating": "up"}),
    "add_knowledge": (PERSONS, {"text": "I like tea", "type": "preference"}),
    "set_outcome": (PERSONS, {"id": "OWN OUTCOME", "outcome": "positive"}),
    "forget": (PERSONS, {"since": "2020-01-01 00:00"}),
    "analyze_text": (EVERYONE, {"text": "Thanks"}),
    "get_context": (EVERYONE, {"text": f"Do I like {NOTED} cake, and when does the {SAID} land?"}),
    "get_stats": (EVERYONE, {}),
    "list_records": (EVERYONE, {"kind": "exchanges"}),
    "search_knowledge": (EVERYONE, {"query": f"{NOTED} cake pantry {SAID}"}),
    "get_knowledge_map": (EVERYONE, {}),
    "generate_report": (EVERYONE, {}),
    "add_rule": (PERSONS, {"action_type": "set_fan", "to_area": "office", "period": "night"}),
    "update_rule": (OWNERS, {"rule_id": "HOUSEHOLD RULE", "period": "morning"}),
    "set_rule_status": (OWNERS, {"rule_id": "HOUSEHOLD RULE", "status": "approved"}),
    "apply_fix": (ADMINISTRATORS, {"id": "none", "dismiss": True}),
    "configure": (ADMINISTRATORS, {"settings": {}}),
    "export_data": (ADMINISTRATORS, {}),
    "import_data": (ADMINISTRATORS, {"data": {}}),
    "add_blueprints": (ADMINISTRATORS, {}),
    "analyze_thresholds": (ADMINISTRATORS, {}),
    "resolve_proposal": (ADMINISTRATORS, {"proposal_id": "none", "approve": True}),
    "rollback_threshold": (ADMINISTRATORS, {"threshold": "insight_cooldown_hours"}),
    "triage_feedback": (ADMINISTRATORS, {}),
    "update_feedback": (ADMINISTRATORS, {"id": "none", "status": "resolved"}),
    "update_knowledge": (ADMINISTRATORS, {"id": "none", "status": "approved"}),
    "sync_knowledge": (ADMINISTRATORS, {}),
    "remove_document": (ADMINISTRATORS, {"document_id": "none"}),
    "restore_document": (ADMINISTRATORS, {"document_id": "none"}),
}
OTHER_COMMANDS = {"document/add", "update/subscribe"}


@pytest.fixture
async def busy(home):
    """After the busy day, with a user `guest` who has no person."""
    home.users["guest"] = await home.hass.auth.async_create_user("guest", group_ids=[GROUP_ID_USER])
    await busy_day(home)
    return home


def records_of(home, *people):
    tables = home.learner.env.ledger.tables
    return {name: [r for r in table if r.person in people] for name, table in tables.items()}


def takes_person(service: Service):
    return "person" in map(str, service.fields)


async def result(home, service, user, **data):
    """Return the response, or the error."""
    if data.get("id") == "OWN OUTCOME":
        data["id"] = (await home.records("outcomes", "clara"))[-1]["id"]
    if data.get("rule_id") == "HOUSEHOLD RULE":
        rule = await home.call("add_rule", action_type="set_switch", to_area="office")
        data["rule_id"] = rule["id"]
    try:
        return await home.call(service, user, **data)
    except (Unauthorized, ServiceValidationError) as error:
        return error


def is_refusal(answer):
    return isinstance(answer, Unauthorized) or getattr(answer, "translation_key", "") == "no_person"


async def test_every_service_and_command_is_covered(home, hass):
    assert set(hass.services.async_services_for_domain(DOMAIN)) == set(ACCESS)
    commands = {c.partition("/")[2] for c in hass.data["websocket_api"] if c.startswith(DOMAIN)}
    assert commands == {*SERVICE_OF_COMMAND, *QUERIES, *OTHER_COMMANDS}


@pytest.mark.parametrize(
    ("user", "allowed"), [("clara", {PERSONS, EVERYONE}), ("guest", {EVERYONE})]
)
async def test_a_member_reaches_nothing_of_anyone_else(busy, user, allowed):
    bens, wrong = records_of(busy, "ben"), {}
    for service, (who, data) in ACCESS.items():
        answer = await result(busy, service, user, **data)
        if not (isinstance(answer, dict) if who in allowed else is_refusal(answer)):
            wrong[service] = repr(answer)
        if found := traces(BEN, answer):
            wrong[service] = found
        if takes_person(SERVICES[service]):
            answer = await result(busy, service, user, **data, person="person.ben")
            if not isinstance(answer, Unauthorized):
                wrong[f"{service} for Ben"] = repr(answer)
    for kind in KINDS:
        if found := traces(BEN, await busy.records(kind, user)):
            wrong[kind] = found
    assert wrong == {}
    assert records_of(busy, "ben") == bens


@pytest.mark.parametrize("user", ["anna", None])
async def test_administrators_and_automations_may_do_all(busy, user):
    assert traces(BEN, await busy.records("exchanges", user))
    for service, (_, data) in ACCESS.items():
        for_ben = {"person": "person.ben"} if takes_person(SERVICES[service]) else {}
        assert not is_refusal(await result(busy, service, user, **data, **for_ben)), service


async def test_knowing_an_id_gives_a_member_no_access(busy):
    await busy.call("record_correction", None, action_type="set_fan", to_area="office")
    await busy.call("add_knowledge", None, text="The bins go out on Tuesday")
    notice = await busy.call("request_notification", "ben", event_type="door_open")
    ids = {kind: [i["id"] for i in await busy.records(kind, "ben")] for kind in KINDS}
    ids["corrections"] += [(await busy.records("corrections"))[0]["id"]]
    attempts = [("forget", {"kind": kind, "id": one}) for kind in KINDS for one in ids[kind]] + [
        ("forget", {"everything": True}),
        ("set_outcome", {"id": ids["outcomes"][0], "outcome": "positive"}),
        ("record_reaction", {"action_id": ids["outcomes"][0], "reaction": "thanks"}),
        ("submit_feedback", {"turn_id": ids["exchanges"][0], "rating": "down"}),
        ("add_knowledge", {"path": "/media/notes.txt"}),
        (
            "record_notification_feedback",
            {"notification_id": notice["notification_id"], "reaction": "dismissed"},
        ),
    ]
    before = records_of(busy, "ben", "clara", None)
    for user in ("clara", "guest"):
        for service, data in attempts:
            assert isinstance(await result(busy, service, user, **data), Exception), (service, data)
    assert records_of(busy, "ben", "clara", None) == before


@pytest.mark.parametrize("name", ["clara", "guest"])
async def test_commands_keep_to_the_same_rule(busy, hass, hass_ws_client, name):
    token = await hass.auth.async_create_refresh_token(busy.users[name], "https://example.org/")
    client = await hass_ws_client(hass, hass.auth.async_create_access_token(token))

    async def send(command, **data):
        await client.send_json_auto_id({"type": f"{DOMAIN}/{command}", "data": data})
        answer = await client.receive_json()
        assert traces(BEN, answer) == [], command
        return answer.get("error", {}).get("code")

    for command, query in QUERIES.items():
        required = (field for field in query.fields if isinstance(field, vol.Required))
        data = {str(field): NOTED for field in (*required, *{"query"} & set(query.fields))}
        assert await send(command, **data) in (None, "unauthorized"), command
        if takes_person(query):
            assert await send(command, **data, person="person.ben") == "unauthorized", command
    for command, service in SERVICE_OF_COMMAND.items():
        who, data = ACCESS[service]
        code = await send(command, **data)
        assert who != ADMINISTRATORS or code == "unauthorized", command
    assert await send("document/add", file_id="none") == "unauthorized"
