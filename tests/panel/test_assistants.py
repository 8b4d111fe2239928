"""The list of voice assistants says what really works in each, and follows every change."""

import pytest

from custom_components.jarvis_learning.observe import core_names
from tests.observe.test_core_names import BY_NAME, hide
from tests.support.assistants import SET_UPS, Assistant
from tests.support.scripted_agent import ScriptedAgent

ABILITIES = ("observed", "prompted", "acted_in")
YES, BUILT_IN = ("yes",), ("not_needed", "built_in")
SWITCH = {"entity_id": "switch.jarvis_learning_learning"}


class Listing:
    """What a member's panel shows of the English assistant."""

    def __init__(self, assistant, client):
        self.assistant, self.client, self.home = assistant, client, assistant.home

    async def now(self):
        items = (await self.client("assistant/list"))["items"]
        (item,) = (item for item in items if item["name"] == "en")
        return tuple((item[name]["works"], *item[name]["reasons"]) for name in ABILITIES)

    async def was_told(self):
        await self.home.wait(2)
        return any("assistants" in event["topics"] for event in await self.client.events())

    async def changed(self):
        assert await self.was_told()
        return await self.now()

    async def edit(self, **changes):
        store, pipelines = (
            self.home.hass.data["assist_pipeline"].pipeline_store,
            self.assistant.pipelines,
        )
        fields = pipelines["en"].to_json() | changes
        pipelines["en"] = await store.async_update_item(fields.pop("id"), fields)


@pytest.fixture
def listing(home, connect):
    async def start(set_up):
        listing = Listing(await Assistant(home, set_up).start(), await connect("ben"))
        await home.wait(2)
        await listing.client("update/subscribe")
        return listing

    return start


async def test_a_house_without_pipelines_has_an_empty_list(connect):
    assert await (await connect("ben"))("assistant/list") == {"items": []}


@pytest.mark.parametrize("set_up", SET_UPS)
async def test_everything_works_until_it_is_switched_off(home, listing, set_up):
    shown = await listing(set_up)
    prompted = YES if "model" in set_up else BUILT_IN
    assert await shown.now() == (YES, prompted, YES)
    await shown.assistant("turn on the kitchen light")
    assert not await shown.was_told()

    await home.hass.services.async_call("switch", "turn_off", SWITCH, blocking=True)
    assert await shown.changed() == (("no", "learning_off"), prompted, YES)
    await home.call("configure", settings={"correction_memory": {"enabled": False}})
    assert (await shown.changed())[2] == ("partly", "rules_off")
    await home.call("configure", settings={"correction_memory": None, "acting": {"enabled": False}})
    assert (await shown.changed())[2] == (YES if set_up == "jarvis" else ("no", "acting_off"))


async def test_a_model_without_the_assist_api_and_one_that_is_gone(home, listing):
    shown = await listing("model")
    talker = await ScriptedAgent.add_to(home.hass, "Talker", api=None)
    await shown.edit(conversation_engine=talker.entity_id)
    assert await shown.changed() == (YES, ("no", "no_assist_api"), ("partly", "no_assist_api"))
    await shown.edit(prefer_local_intents=True)
    assert await shown.changed() == (YES, ("no", "no_assist_api"), YES)
    await talker.async_remove()
    assert await shown.changed() == (("no", "agent_gone"),) * 3


async def test_an_agent_that_was_seen_not_to_read_the_prompt(home, listing):
    shown = await listing("model")
    for _ in range(2):
        await home.call("record_correction", action_type="set_light", to_area="bedroom")
    shown.assistant.model.api = None
    await shown.assistant("tell me a joke")
    assert await shown.changed() == (YES, ("no", "prompt_unread"), YES)
    shown.assistant.model.api = "assist"
    await shown.assistant("tell me another")
    assert await shown.changed() == (YES, YES, YES)


async def test_the_jarvis_agent_is_judged_by_what_stands_around_it(home, listing):
    shown = await listing("jarvis")
    talker = await ScriptedAgent.add_to(home.hass, "Talker", api=None)
    await home.call("configure", settings={"agent": {"fallback": talker.entity_id}})
    assert await shown.changed() == (YES, YES, YES)
    await shown.edit(prefer_local_intents=True)
    await home.call("configure", settings={"acting": {"enabled": False}})
    assert (await shown.changed())[2] == ("partly", "bypassed")
    await talker.async_remove()
    assert (await shown.changed())[2] == ("partly", "bypassed", "agent_behind_gone")


async def test_a_language_that_cannot_be_read(listing):
    shown = await listing("model")
    await shown.edit(language="fi", conversation_language="*")
    assert await shown.changed() == (
        ("partly", "language_unread"),
        YES,
        ("partly", "language_unread"),
    )
    await shown.edit(conversation_language="de-CH")
    assert await shown.changed() == (YES, YES, YES)


@pytest.mark.parametrize(
    ("set_up", "name", "observed", "acted_in"),
    [
        ("model", "_current_trace", ("no", "core_changed"), ("no", "core_changed")),
        ("model", "pipeline_debug", ("partly", "core_changed"), ("partly", "core_changed")),
        ("model", "_gazetteer", YES, YES),
        ("jarvis", "register_trigger", YES, YES),
        ("jarvis", "async_handle_sentence_triggers", YES, ("no", "core_changed")),
    ],
)
async def test_a_name_that_core_has_lost(home, listing, set_up, name, observed, acted_in):
    shown = await listing(set_up)
    with pytest.MonkeyPatch.context() as monkeypatch:
        hide(monkeypatch, home.hass, BY_NAME[name])
        await home.reload()
        await shown.was_told()
        now = await shown.now()
    core_names.probe(home.hass)
    assert (now[0], now[2]) == (observed, acted_in)
