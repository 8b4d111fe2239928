"""Gives the simulated house its aliases in a language."""

from pathlib import Path
import tomllib

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er, floor_registry as fr


def add_names(hass: HomeAssistant, language: str) -> None:
    """Add the aliases in `names/`. English and German ones are there from the start."""
    if not (path := Path(__file__).with_name("names") / f"{language}.toml").exists():
        return
    names = {
        kind: {key: [given] if isinstance(given, str) else given for key, given in table.items()}
        for kind, table in tomllib.loads(path.read_text("utf-8")).items()
    }
    floors, areas, entities = fr.async_get(hass), ar.async_get(hass), er.async_get(hass)
    for floor in list(floors.async_list_floors()):
        floors.async_update(floor.floor_id, aliases={*floor.aliases, *names["floors"][floor.name]})
    for area_id, aliases in names["areas"].items():
        areas.async_update(area_id, aliases={*areas.areas[area_id].aliases, *aliases})
    for entity_id, aliases in names["devices"].items():
        own = entities.entities[entity_id].aliases
        entities.async_update_entity(entity_id, aliases=[*own, *aliases])
