"""With nothing approved, Home Assistant's own commands do what they do in a house without us."""

import os

from homeassistant.helpers import area_registry as ar, floor_registry as fr
import pytest

from house.sim_house.plan import AREAS, DEVICES
from tests.support.grammar import FLOOR, Grammar

COMMANDS = 500
SEED = int(os.getenv("JARVIS_TEST_SEED", "1"))
SET_UP = os.getenv("JARVIS_TEST_SET_UP", "built-in")
ARTICLES = {"the", "my", "der", "die", "das", "den"}
NAMES = {name.lower() for named in (*AREAS.values(), *DEVICES.values()) for name in named[:2]}


def is_a_bare_name(text):
    """Right after a command, that is a correction."""
    first, _, rest = text.lower().partition(" ")
    return text.lower() in NAMES or (first in ARTICLES and rest in NAMES)


def add_a_floor(hass):
    floor = fr.async_get(hass).async_create(FLOOR["en"], aliases={FLOOR["de"]})
    for area in ("kitchen", "living_room"):
        ar.async_get(hass).async_update(area, floor_id=floor.floor_id)


async def run(home, assistant, sentences, language):
    """Return each sentence's reply and what it changed, and put the devices back."""
    kept = {device: dict(vars(device)) for device in home.devices.values()}
    assistant.conversations.clear()
    results = []
    for number, text in enumerate(sentences):
        before = home.states()
        reply = await assistant(text, language=language, pause=2 + number % 5)
        changed = {e: state for e, state in home.states().items() if state != before[e]}
        results.append((reply, changed))
    for device, values in kept.items():
        vars(device).clear()
        vars(device).update(values)
        device.async_write_ha_state()
    return results


@pytest.mark.parametrize("assistant", [SET_UP], indirect=True)
@pytest.mark.parametrize("language", ["en", "de"])
async def test_commands_from_the_grammar_are_left_alone(home, assistant, language, caplog):
    home.hass.loop.set_debug(False)  # It would double the time.
    add_a_floor(home.hass)
    drawn = Grammar(language, SEED).draw(COMMANDS + 20)
    sentences = [text for text in drawn if not is_a_bare_name(text)]
    assert len(sentences) >= COMMANDS
    await home.stop()
    at_first = home.states()
    alone = await run(home, assistant, sentences, language)
    assert home.states() == at_first
    assert await home.start()
    # A sentence that fails again and again gets a question, and the next command would answer it.
    await home.call("configure", settings={"acting": {"offer_rules": False}})
    ours = await run(home, assistant, sentences, language)

    differences = [
        f"{sentences[n - 1]!r}, then {sentences[n]!r}: {ours[n][0]!r}, not {alone[n][0]!r}"
        for n in range(len(sentences))
        if ours[n][0] != alone[n][0]
    ]
    assert not differences, "\n".join(differences)
    assert ours == alone
    assert sum(bool(changed) for _, changed in alone) > COMMANDS / 4
    assert not [r for r in caplog.records if "jarvis" in r.name and r.levelname == "ERROR"]
