"""Natural teachings make the right rule or name, and household talk makes none."""

from pathlib import Path

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest

GERMAN_NAMES = {"light.floor_lamp": "Stehlampe", "light.desk_lamp": "Schreibtischlampe"}
REFUSALS = ("changed nothing", "nichts geändert")


def cases():
    by_heading = {}
    for line in Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            lines = by_heading[line[1:-1]] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return by_heading


def described(rule):
    periods = "-" if len(rule.scope.periods) == 4 else "+".join(rule.scope.periods)
    if rule.attribute:
        return f"{rule.area} {rule.attribute}={rule.value:g} {periods}"
    return f"{rule.spoken_in} {rule.to_area or rule.to_entity} {periods}"


async def result_of(home, line):
    language, _, sentences = line.partition(": ")
    for text in sentences.split(" > "):
        await home.wait(3)
        result = await home.say(None, text, at="kitchen", language=language)
    reply, names = result.response.speech["plain"]["speech"], home.coordinator.acting.teaching.names
    found = [described(rule) for rule in home.learner.rules.table]
    for name in names.added():
        found.append(f'{name.entity_id or name.area} "{name.alias}"')
        names.remove(name)
    home.learner.forget_everything()
    await home.coordinator.house.async_refresh()
    return ", ".join(found) or ("refused" if any(r in reply for r in REFUSALS) else "nothing")


@pytest.mark.parametrize(("expected", "lines"), cases().items(), ids=cases())
async def test_what_comes_of_a_sentence(home, expected, lines):
    for entity_id, name in GERMAN_NAMES.items():
        er.async_get(home.hass).async_update_entity(entity_id, aliases=[er.COMPUTED_NAME, name])
    await home.wait((14 - dt_util.now().hour) % 24 * 3600)
    await home.coordinator.house.async_refresh()
    results = {line: await result_of(home, line) for line in lines}
    assert [f"{line} => {found}" for line, found in results.items() if found != expected] == []
