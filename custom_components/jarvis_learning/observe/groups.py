"""Looks inside groups and scenes."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from homeassistant.const import ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import HomeAssistant, State


def held_by(state: State) -> Sequence[str]:
    """Return the entities that a group or a scene lists."""
    # Home Assistant's own groups use the first attribute; ZHA, MQTT and WLED the second.
    for attribute in (ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES):
        if isinstance(held := state.attributes.get(attribute), list | tuple) and held:
            return [entity_id for entity_id in held if isinstance(entity_id, str)]
    return ()


def members_of(state: State) -> Sequence[str]:
    """Return the members of a group. A scene has none: it sets entities, but is not them."""
    return () if state.domain == "scene" else held_by(state)


def with_contents(
    hass: HomeAssistant, entity_ids: Iterable[str], contents: Callable[[State], Iterable[str]]
) -> Iterator[str]:
    """Yield the entities and all that they contain, however deep, each once."""
    waiting, seen = list(entity_ids), set()
    for entity_id in waiting:  # The list grows on the way.
        if entity_id not in seen:
            seen.add(entity_id)
            yield entity_id
            if state := hass.states.get(entity_id):
                waiting.extend(contents(state))
