"""The commands keep the services' access rule and their errors."""

import json

from homeassistant.helpers import area_registry as ar
import pytest

from tests.api.declared import QUERIES, SERVICE_OF_COMMAND, SERVICES

SECRET = "zeppelin"
FOR_ADMINISTRATORS = {
    "fix/apply": {"id": "x"},
    "feedback/triage": {},
    "feedback/update": {"id": "x", "status": "dismissed"},
    "document/restore": {"document_id": "x"},
    "document/remove": {"document_id": "x"},
    "threshold/analyze": {},
    "blueprint/add": {},
    "threshold/rollback": {"threshold": "insight_cooldown_hours"},
    "proposal/resolve": {"proposal_id": "x", "approve": True},
}


async def everything(client):
    fields = {"knowledge/search": {"query": SECRET}, "sentence/preview": {"text": "lights on"}}
    return {name: await client(name, **fields.get(name, {})) for name in QUERIES}


@pytest.fixture
async def secrets(home):
    """Clara and an unknown speaker leave a word in every kind of record."""
    ar.async_get(home.hass).async_update("bedroom", aliases={f"{SECRET} room"})
    for user in ("clara", None):
        for _ in range(2):
            await home.say(user, "turn on the light", at="office")
            await home.say(user, f"no, the {SECRET} room", at="office")
            await home.wait(200)
            for light in ("light.office_light", "light.desk_lamp"):
                await home.wall(light, is_on=False)
        await home.say(user, f"turn on the {SECRET}")
        await home.call("submit_feedback", user, rating="down", comment=f"No, it is a {SECRET}")
    await home.call("add_knowledge", "clara", text=f"I like my {SECRET}", type="preference")
    await home.call("add_knowledge", "clara", text=f"The {SECRET} is ours")
    await home.call("triage_feedback")
    await home.call("generate_report")


async def test_a_member_sees_the_totals_and_nobody_elses_part(secrets, connect):
    anna, ben = await everything(await connect("anna")), await everything(await connect("ben"))
    assert {name for name, answer in anna.items() if SECRET in json.dumps(answer)} >= {
        "activity/list",
        "fix/list",
        "feedback/list",
        "knowledge/list",
        "knowledge/search",
        "rule/list",
    }
    assert SECRET not in json.dumps(ben)
    assert "clara" not in json.dumps(ben).lower()
    assert ben["overview/get"]["totals"] == anna["overview/get"]["totals"]
    assert [rule["person"] for rule in ben["rule/list"]["items"]] == [None]


@pytest.mark.parametrize(
    "command", ["overview/get", "activity/list", "rule/list", "prompt/preview"]
)
async def test_a_member_cannot_name_someone_else(connect, command):
    ben = await connect("ben")
    assert (await ben.refusal(command, person="person.clara"))["code"] == "unauthorized"


async def test_a_member_cannot_steer(connect):
    guarded = {command for command, name in SERVICE_OF_COMMAND.items() if SERVICES[name].admin}
    assert guarded == set(FOR_ADMINISTRATORS)
    ben = await connect("ben")
    for command, data in (FOR_ADMINISTRATORS | {"document/add": {"file_id": "x"}}).items():
        assert (await ben.refusal(command, **data))["code"] == "unauthorized", command


async def test_a_member_can_have_their_part_forgotten(secrets, connect):
    clara = await connect("clara")
    assert (await clara("activity/list"))["total"] == 5
    await clara("record/forget", person="person.clara")
    assert SECRET not in json.dumps(await everything(clara))


async def test_an_error_keeps_its_translation_and_stays_out_of_the_log(connect, caplog):
    anna = await connect("anna")
    error = await anna.refusal("activity/list", area=SECRET)
    assert error["translation_key"] == "unknown_area"
    assert error["translation_placeholders"] == {"area": SECRET}
    assert (await anna.refusal("activity/list", limit=SECRET))["code"] == "invalid_format"
    assert [r for r in caplog.records if r.levelname != "DEBUG" and SECRET in r.message] == []
