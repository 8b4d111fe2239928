"""Names the simulated house in any language, with words from Home Assistant's translations."""

import json
from pathlib import Path
from typing import NamedTuple

from homeassistant import components
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er, floor_registry as fr

from benchmarks.languages.names import add_names
from house.sim_house.plan import AREAS, DEVICES, LAMPS, domain_of

_FILES = {"zh-CN": "zh-Hans", "zh-HK": "zh-Hant", "zh-TW": "zh-Hant", "de-CH": "de"}
_FLOOR = "Downstairs"
_IN_NO_LANGUAGE = "Zorblax"

# Home Assistant has no translation for these, whose scripts have combining marks. Model-written.
_OWN = {
    "hi": {"kitchen": "रसोई", "bedroom": "शयनकक्ष", "light": "झूमर", "moon": "चंद्रमा"},
    "th": {"kitchen": "ห้องครัว", "bedroom": "ห้องนอน", "light": "โคมระย้า", "moon": "ดวงจันทร์"},
}


class Names(NamedTuple):
    """What things are called aloud."""

    areas: dict[str, str]
    devices: dict[str, str]
    floor: str
    unknown: str
    """A name that nothing in the house has."""


def _translated(language: str, component: str, *keys: str) -> str | None:
    if own := _OWN.get(language):
        return own.get(keys[-1]) or own.get(component)
    file = f"{component}/translations/{_FILES.get(language, language)}.json"
    path = Path(components.__file__).parent / file
    found = json.loads(path.read_text("utf-8")) if path.exists() else {}
    for key in keys:
        found = found.get(key, {})
    return found or None


def name_the_house(hass: HomeAssistant, language: str) -> Names:
    """Use a household's aliases where we have some, else translated ones, else English names."""
    floors, areas, entities = fr.async_get(hass), ar.async_get(hass), er.async_get(hass)
    floor = floors.async_create(_FLOOR)
    for area_id in ("kitchen", "living_room"):
        areas.async_update(area_id, floor_id=floor.floor_id)
    add_names(hass, base := language.partition("-")[0])
    german = base == "de"

    def added(aliases, named) -> str | None:
        own = sorted(a for a in aliases if isinstance(a, str) and a != named.german)
        return named.german if german else named.name if base == "en" else next(iter(own), None)

    area_names, device_names = {}, {}
    for area_id, area in AREAS.items():
        aliases = areas.areas[area_id].aliases
        name = added(aliases, area) or _translated(language, "onboarding", "area", area_id)
        area_names[area_id] = name or area.name
        areas.async_update(area_id, aliases={*aliases, name or area.german})
    for entity_id, device in DEVICES.items():
        aliases = entities.entities[entity_id].aliases
        kind = None if entity_id in LAMPS else _translated(language, domain_of(entity_id), "title")
        name = added(aliases, device) or (kind and f"{area_names[device.area]} 1 {kind}")
        device_names[entity_id] = name or device.name
        if name and name not in (*aliases, device.name):
            entities.async_update_entity(entity_id, aliases=[*aliases, name])
    floor_name = min(floors.async_get_floor(floor.floor_id).aliases, default=_FLOOR)
    unknown = _translated(language, "moon", "title") or _IN_NO_LANGUAGE
    return Names(area_names, device_names, floor_name, unknown)
