"""Times reading beside the built-in agent's turn, in one house of 2,000 entities."""

from collections.abc import Callable, Sequence
from statistics import median
import time
import tracemalloc

import tests.support.plugin  # noqa: F401  # Makes the next import work.

# isort: split
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_test_home_assistant

from custom_components.jarvis_learning.language import (
    NamedArea,
    NamedEntity,
    Reader,
    Vocabulary,
    load_reader,
)

ROUNDS = 40
ROOMS = ("Kitchen", "Bedroom", "Office", "Garage", "Hallway", "Bathroom", "Nursery", "Studio")
WINGS = ("", "North ", "South ", "East ", "West ")
PLACES = ("Ceiling", "Desk", "Shelf", "Window", "Corner", "Mirror", "Sofa", "Wall", "Table", "Bar")
KINDS = (
    ("light", "Lamp"),
    ("light", "Strip"),
    ("switch", "Plug"),
    ("fan", "Fan"),
    ("sensor", "Power"),
)
COMMANDS = (
    ("en", "turn on the kitchen desk lamp"),
    ("en", "turn off the lights in the north bedroom"),
    ("en", "set the office ceiling lamp brightness to 40 percent"),
    ("en", "turn off the west studio corner fan"),
    ("de", "schalte das Licht im Office ein"),
    ("de", "mach Kitchen Desk Lamp aus"),
)
# The cheapest turn there is: the agent looks at no entity.
CLOCK = (("en", "what time is it"), ("de", "wie spät ist es"))


def large_house() -> tuple[list[NamedArea], list[NamedEntity]]:
    """Return 40 areas with 50 entities each."""
    names = [wing + room for wing in WINGS for room in ROOMS]
    areas = [NamedArea(name.lower().replace(" ", "_"), (name,)) for name in names]
    entities = [
        NamedEntity(
            f"{domain}.{area.id}_{place}_{kind}".lower(),
            (f"{area.names[0]} {place} {kind}",),
            area.id,
        )
        for area in areas
        for place in PLACES
        for domain, kind in KINDS
    ]
    return areas, entities


async def _furnish(hass: HomeAssistant) -> None:
    for component in ("homeassistant", "conversation", "light"):
        assert await async_setup_component(hass, component, {})
    areas, entities = large_house()
    for area in areas:
        ar.async_get(hass).async_create(area.names[0])
    registry = er.async_get(hass)
    for entity in entities:
        domain, _, name = entity.entity_id.partition(".")
        registry.async_get_or_create(domain, "house", name, suggested_object_id=name)
        registry.async_update_entity(entity.entity_id, area_id=entity.area, name=entity.names[0])
        hass.states.async_set(entity.entity_id, "off", {"friendly_name": entity.names[0]})
        async_expose_entity(hass, "conversation", entity.entity_id, True)
    for domain, _ in KINDS:
        for service in ("turn_on", "turn_off"):
            hass.services.async_register(domain, service, lambda _call: None)
    await hass.async_block_till_done()


async def _turn(hass: HomeAssistant, text: str, language: str) -> str:
    result = await conversation.async_converse(hass, text, None, Context(), language)
    assert result.response.error_code is None, f"The agent did not carry out: {text}"
    return str(result.response.speech["plain"]["speech"])


async def compare_with_agent(
    reader: Reader, names: Vocabulary, sentences: Sequence[tuple[str, str]]
) -> tuple[float, float, float]:
    """Return the median CPU seconds of a turn, of reading it, and of all we read of it."""
    turns, readings, exchanges = [], [], []
    previous = reader.read("turn on the light", "en", names)
    async with async_test_home_assistant() as hass:
        await _furnish(hass)
        for language, text in [*sentences] * ROUNDS:
            start = time.process_time()
            reply = await _turn(hass, text, language)
            answered = time.process_time()
            current = reader.read(text, language, names)
            read = time.process_time()
            reader.correction(previous, current, names)
            reader.is_rephrase(previous, current)
            reader.read_reply(reply, language, names)
            exchanges.append(time.process_time() - answered)
            readings.append(read - answered)
            turns.append(answered - start)
            previous = current
        await hass.async_stop(force=True)
    return median(turns), median(readings), median(exchanges)


def seconds(work: Callable[[], object], rounds: int = 9) -> float:
    """Return the median CPU time of some work."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return median(times)


def growth(reader: Reader, names: Vocabulary, phrase: str) -> float:
    """Return how much longer 10,000 characters of a phrase take than 1,000."""
    text = phrase * 10_000
    long, short = text[:10_000], text[:1_000]
    return seconds(lambda: reader.read(long, "de", names)) / seconds(
        lambda: reader.read(short, "de", names)
    )


def megabytes() -> tuple[float, float]:
    """Return the memory that the reader holds, and the large house's names."""
    house = large_house()
    tracemalloc.start()
    reader = load_reader()
    loaded, _ = tracemalloc.get_traced_memory()
    names = reader.vocabulary(*house)
    both, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del names
    return loaded / 1e6, (both - loaded) / 1e6
