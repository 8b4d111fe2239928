"""Adds a name to Home Assistant's registries or exposes an entity, and takes that back."""

from dataclasses import replace

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, entity_registry as er, intent

from ...observe.core_names import is_exposed, set_exposed
from .engine import Edit

ASSISTANT = "conversation"


@callback
def async_make_reachable(hass: HomeAssistant, entity_id: str) -> Edit:
    """Expose an entity and let it answer to its own name, as far as that is not so yet."""
    registry = er.async_get(hass)
    entry = registry.async_get(entity_id)
    if named := entry is not None and not entry.aliases:
        registry.async_update_entity(entity_id, aliases=[er.COMPUTED_NAME])
    if exposed := not is_exposed(hass, entity_id):
        set_exposed(hass, entity_id, exposed=True)
    return Edit(entity_id=entity_id, named=named, exposed=exposed)


@callback
def async_add_alias(hass: HomeAssistant, edit: Edit, alias: str) -> Edit:
    """Give an edit's entity or area one more name."""
    entities, areas = er.async_get(hass), ar.async_get(hass)
    if edit.entity_id and (entry := entities.async_get(edit.entity_id)):
        entities.async_update_entity(entry.entity_id, aliases=[*entry.aliases, alias])
    elif edit.area and (area := areas.async_get_area(edit.area)):
        areas.async_update(area.id, aliases=area.aliases | {alias})
    return replace(edit, alias=alias)


@callback
def async_remove_alias(hass: HomeAssistant, edit: Edit) -> None:
    """Remove an edit's alias, and no other."""
    entities, areas = er.async_get(hass), ar.async_get(hass)
    if edit.entity_id and (entry := entities.async_get(edit.entity_id)):
        others = [alias for alias in entry.aliases if alias != edit.alias]
        entities.async_update_entity(entry.entity_id, aliases=others)
    elif edit.area and (area := areas.async_get_area(edit.area)):
        areas.async_update(area.id, aliases=area.aliases - {edit.alias})


@callback
def async_revert(hass: HomeAssistant, edit: Edit) -> None:
    """Take an edit back. What someone changed since stays."""
    async_remove_alias(hass, edit)
    if edit.entity_id is None:
        return
    registry = er.async_get(hass)
    entry = registry.async_get(edit.entity_id)
    if edit.named and entry and entry.aliases == [er.COMPUTED_NAME]:
        registry.async_update_entity(edit.entity_id, aliases=[])
    if edit.exposed and (entry or hass.states.get(edit.entity_id)):
        set_exposed(hass, edit.entity_id, exposed=False)


@callback
def async_owners(hass: HomeAssistant, name: str) -> set[str]:
    """Return the ids of the areas and exposed entities that Assist knows by a name."""
    constraints = intent.MatchTargetsConstraints(
        name=name, assistant=ASSISTANT, allow_duplicate_names=True
    )
    states = intent.async_match_targets(hass, constraints).states
    areas = intent.find_areas(name, ar.async_get(hass))
    return {state.entity_id for state in states} | {area.id for area in areas}
