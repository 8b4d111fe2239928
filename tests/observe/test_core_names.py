"""A release of Home Assistant that lacks a private name costs only what needed that name."""

import ast
import re
import runpy
import sys

from homeassistant.components import conversation
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.jarvis_learning.language.phrasebook import load_phrasebook
from custom_components.jarvis_learning.observe import core_names
from custom_components.jarvis_learning.observe.core_names import NAMES, Ability, works
from tests.project.files import DOMAIN, PACKAGE, ROOT, imports, modules
from tests.support.assistants import Assistant

BY_NAME = {name.name: name for name in NAMES}
ON = ("turn on the light", ("HassTurnOn", {"area": "Kitchen", "domain": ["light"]}))


def hide(monkeypatch, hass, name):
    """Rename it, as a release would: core still finds it, and our code does not."""
    (holder,) = core_names.holders(hass, name)
    is_key = holder is hass.data
    if is_key:
        holder = hass.data = type("Data", (dict,), {})(holder)
    method = "get" if is_key else "__getattribute__"
    kind = type(holder)
    original = getattr(kind, method)

    def look_up(self, key, *default):
        if key == name.name and sys._getframe(1).f_globals["__name__"].startswith(PACKAGE):
            if is_key:
                return None
            raise AttributeError(key)
        return original(self, key, *default)

    if kind is type(sys):
        monkeypatch.setattr(holder, "__class__", type("Module", (kind,), {method: look_up}))
    else:
        monkeypatch.setattr(kind, method, look_up, raising=False)


@pytest.fixture
async def without(home, hass):
    """Returns a function that reloads the integration without a name."""
    step = {"action": "light.turn_on", "entity_id": "light.desk_lamp"}
    automation = {"triggers": {"trigger": "event", "event_type": "never"}, "actions": step}
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await async_setup_component(hass, "script", {"script": {"read": {"sequence": step}}})
    assert await async_setup_component(hass, "assist_pipeline", {})
    with pytest.MonkeyPatch.context() as monkeypatch:

        async def remove(name):
            hide(monkeypatch, hass, name)
            await home.reload()

        yield remove
    core_names.probe(hass)


def issues(hass):
    found = ir.async_get(hass).issues.values()
    return [issue for issue in found if issue.translation_key == "core_name_missing"]


async def test_this_release_has_every_name(without, hass):
    assert (core_names.missing(), issues(hass)) == ([], [])


@pytest.mark.parametrize("name", NAMES, ids=str)
async def test_only_what_needed_a_name_is_off(without, home, hass, name, caplog):
    assistant, jarvis = [await Assistant(home, kind).start() for kind in ("built-in", "jarvis")]
    await home.rule(person=None, to_area="office", spoken_in="bedroom")
    await without(name)
    assert {ability for ability in Ability if not works(ability)} == set(name.abilities)
    (issue,) = issues(hass)
    assert str(name) in issue.translation_placeholders["names"].replace("\\", "")
    assert len(issue.translation_placeholders["features"].splitlines()) == len(name.abilities)

    async def lit_after(speak, *sentences, at="kitchen"):
        for sentence in sentences:
            assert await speak(sentence, at=at)
        lit = set(home.lit())
        await home.wait(400)
        for light in lit:
            await home.wall(f"light.{light}", is_on=False)
        return lit

    for speak, rules, corrections in (
        (assistant, Ability.RULES, Ability.CORRECTIONS),
        (jarvis, Ability.AGENT_ANSWERS, Ability.AGENT_ANSWERS),
    ):
        lit = await lit_after(speak, ON[0], at="bedroom")
        assert ("bedroom_light" not in lit) is works(rules)
        lit = await lit_after(speak, ON[0], "no, the bedroom")
        assert lit == {"bedroom_light" if works(corrections) else "kitchen_light"}
    learned = [c for c in await home.records("corrections") if c["spoken_in"] == "kitchen"]
    assert len(learned) == (2 if works(Ability.LEARNING) else 0)
    assert bool(await home.records("exchanges")) is works(Ability.LEARNING)
    await assistant("remember that I like tea", user="ben")
    assert ("I like tea" in str(await home.records("knowledge"))) is works(Ability.OWN_SENTENCES)
    assert home.coordinator.house.is_guarded("script.read") is not works(Ability.SCRIPTS)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("name", ["_current_trace", "_result"])
async def test_the_fallback_is_asked_and_nothing_is_done_twice(without, talk, hass, name):
    primary, _ = await talk.model("primary"), await talk.model("fallback", "Spare")
    await without(BY_NAME[name])
    primary.script.append(RuntimeError())
    assert await talk("tell me a story") == "Spare 1."
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    primary.calls.append(("light.toggle", "light.desk_lamp", {}))
    primary.script.append(TimeoutError())
    assert "Spare" not in await talk("toggle the desk lamp")
    assert (len(calls), talk.lit()) == (1, {"desk_lamp": 100})


async def test_a_command_whose_place_is_unknown_teaches_nothing(without, home):
    assistant = await Assistant(home, "model, local first").start()
    await without(BY_NAME["pipeline_debug"])
    for _ in range(2):
        await assistant("make it cosy", ("HassTurnOn", {"name": "Desk lamp"}))
        await assistant(*ON)
        await assistant("no, the bedroom")
        await home.wait(400)
    assert await home.records("corrections") == []
    assert [exchange["text"] for exchange in await home.records("exchanges")] == [
        "make it cosy"
    ] * 2


async def test_a_fix_that_cannot_be_tried_is_refused(without, home):
    await without(BY_NAME["async_debug_recognize"])
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("apply_fix", id="any")
    assert refusal.value.translation_key == "fixes_off"


async def test_a_whole_module_may_be_gone_when_we_are_imported(home, hass):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setitem(sys.modules, "homeassistant.components.conversation.trace", None)
        assert runpy.run_path(core_names.__file__)["NAMES"]
        await home.reload()
        assert len(issues(hass)) == 1
        await home.say("ben", "turn on the desk lamp", agent=f"conversation.{DOMAIN}")
        assert home.lit() == {"desk_lamp": 100}
    await home.reload()
    assert issues(hass) == []


# Two came into `__all__` with 2026.12, and were there before.
PUBLIC = {*conversation.__all__, "async_get_agent", "AbstractConversationAgent"}
ATTRIBUTES = {name.name for name in NAMES if name.component != name.name}


def private_uses(path, tree):
    imported = set(imports(path, tree))
    yield from (n for n in imported if re.match(r"homeassistant\.components(\.\w+){3}", n))
    if path.name != "core_names.py":
        has_core = "homeassistant.components.conversation" in imported
        yield from filter(None, (private_name(node, has_core) for node in ast.walk(tree)))


def private_name(node, has_core):
    match node:
        case ast.Attribute(ast.Name("conversation"), name) if has_core and name not in PUBLIC:
            return name
        case ast.Attribute(ast.Name("self" | "core_names"), _):
            return None
        case ast.Attribute(_, name) | ast.Constant(str(name)) if name in ATTRIBUTES:
            return name
        case ast.Subscript(data, ast.Constant(key)) | ast.Call(
            ast.Attribute(data, "get"), [ast.Constant(key), *_]
        ) if ast.unparse(data).endswith("hass.data"):
            return key
    return None


def test_no_other_module_uses_a_private_name():
    assert [f"{p}: {name}" for p, tree in modules().items() for name in private_uses(p, tree)] == []


@pytest.mark.parametrize(
    "source",
    [
        "from homeassistant.components.conversation.trace import ConversationTrace",
        "from homeassistant.components import conversation; conversation.async_prepare_intents",
        "manager.register_trigger()",
        "getattr(data, 'pipeline_debug')",
        "hass.data['automation']",
        "self._hass.data.get('script')",
    ],
)
def test_a_private_name_is_noticed(source):
    assert list(private_uses(next(iter(modules())), ast.parse(source)))


def test_the_documentation_lists_the_same_names():
    page = (ROOT / "docs" / "core-names.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\S+)` \| .+ \| ([a-z_, ]+) \|$", page, re.MULTILINE)
    assert rows == [(str(name), ", ".join(name.abilities)) for name in NAMES]
    say = load_phrasebook().say
    assert all(f"| {a} | {say(f'abilities.{a}', 'en')} |" in page for a in Ability)
