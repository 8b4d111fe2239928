"""A model gets what fits the sentence, once, and for that sentence only."""

from homeassistant.components import conversation
import pytest

from custom_components.jarvis_learning.const import AGENT_ID

FILTER = "The spare filter for the extractor hood is in the cellar."


@pytest.fixture
async def corrected(home):
    """A correction about blinds, behind more recent ones than the Assist prompt has room for."""
    await home.call("record_correction", "ben", action_type="set_cover", to_area="office")
    for domain in ("light", "fan", "switch"):
        await home.wait(5)
        await home.call("record_correction", "ben", action_type=f"set_{domain}", to_area="bedroom")


async def test_a_fitting_correction_is_added_once_and_cleared_again(talk, corrected):
    model = await talk.model("primary")
    await talk("close the blinds")
    assert model.prompt.count("- Blinds") == 1
    await talk("turn on the light")
    assert (model.prompt.count("- Blinds"), model.prompt.count("- Lights")) == (0, 1)


async def test_fitting_knowledge_is_added_and_recorded(talk, home):
    model = await talk.model("primary")
    for number in range(40):
        await home.call("add_knowledge", text=f"Shelf {number} holds jars of batch {number}. " * 4)
        if number == 20:
            (known,) = (await home.call("add_knowledge", text=FILTER))["ids"]
    await talk("where is the spare filter for the hood")
    assert model.prompt.count(FILTER) == 1
    assert known in (await home.records("exchanges"))[0]["knowledge_ids"]


@pytest.mark.parametrize("api", ["assist", None])
async def test_rules_arrive_once_and_all_stays_within_the_limit(talk, home, corrected, api):
    model = await talk.model("primary", api=api)
    await talk.rule("active", action_type="set_climate", to_area="office")
    for number in range(30):
        await home.call("add_knowledge", text=f"The blinds of batch {number} are grey. " * 8)
    await talk("close the grey blinds of batch 7")
    assert model.prompt.count("LEARNED PREFERENCES") == 1
    standing = (await home.call("get_context", "ben", spoken_in="kitchen"))["prompt"] if api else ""
    extra = model.inputs[0].extra_system_prompt
    assert "batch 7" in standing + extra and len(standing + extra) <= 2400


async def test_the_callers_own_extra_prompt_stays_for_the_conversation(talk, home, hass, corrected):
    model = await talk.model("primary")
    await conversation.async_converse(
        hass,
        "close the blinds",
        "talk-ben",
        home.context("ben"),
        "en",
        AGENT_ID,
        None,
        None,
        "Be brief.",
    )
    assert "Be brief." in model.prompt and "- Blinds" in model.prompt
    await talk("hello")
    assert "Be brief." in model.prompt and "- Blinds" not in model.prompt
