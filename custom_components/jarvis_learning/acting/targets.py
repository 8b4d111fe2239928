"""Chooses the devices that a request means in an area."""

from collections.abc import Sequence

from homeassistant.const import ATTR_DEVICE_CLASS

from ..devices import domain_of, entry_of
from ..language.mentions import prefer
from .plans import Refusal, StatesByEntity, members_of
from .request import Request

_BLIND = "blind"
_LIKE_A_BLIND = (None, "blind", "shade", "shutter")


def in_area(
    request: Request, domain: str, area: str, *, like: Sequence[str] = (), by_name: bool = False
) -> list[str]:
    """Return the devices of a domain in an area that stand for the devices `like` elsewhere."""
    house, avoided = request.env.house, request.env.avoided
    there = [e for e in house.exposed_entities(domain, area) if e not in avoided]
    if there and all(map(house.is_guarded, there)):
        raise Refusal("guarded", there)
    found: Sequence[str] = [entity_id for entity_id in there if not house.is_guarded(entity_id)]
    kinds = {_kind(request, entity_id) for entity_id in like}
    if domain == "cover":
        kinds = {spoken} if (spoken := request.reading.cover_kind) else kinds
        found = [e for e in found if _kind(request, e) in kinds] if kinds else found
    found = prefer(found, lambda entity_id: _kind(request, entity_id) in kinds)
    if not found:
        raise Refusal("none_there", domain=domain, area=area)
    if by_name or not entry_of(domain).worked_together:
        names = {_own_name(request, entity_id) for entity_id in like}
        found = prefer(found, lambda entity_id: _own_name(request, entity_id) in names)
    if len(found) > max(len(like), 1) and not entry_of(domain).worked_together:
        raise Refusal("which_one", found)
    return list(found)


def among_named(request: Request, new_states: StatesByEntity) -> StatesByEntity:
    """Keep the entities that the sentence names; all, if it names none."""
    reading, house = request.reading, request.env.house
    if reading.entities:
        named = members_of(request, reading.entities)
        return {e: new_state for e, new_state in new_states.items() if e in named}
    return {
        entity_id: new_state
        for entity_id, new_state in new_states.items()
        if (not reading.areas or house.entity_area(entity_id) in reading.areas)
        and (not reading.domains or domain_of(entity_id) in reading.domains)
    }


def is_meant(request: Request, entity_id: str) -> bool:
    """Tell that "the window" does not mean a blind."""
    kind = request.reading.cover_kind if entity_id.startswith("cover.") else None
    return kind in (None, _kind(request, entity_id))


def _kind(request: Request, entity_id: str) -> str | None:
    state = request.hass.states.get(entity_id)
    kind: str | None = state.attributes.get(ATTR_DEVICE_CLASS) if state else None
    return _BLIND if entity_id.startswith("cover.") and kind in _LIKE_A_BLIND else kind


def _own_name(request: Request, entity_id: str) -> str:
    """Return "ceiling light" for the "Kitchen ceiling light"."""
    house = request.env.house
    area = house.area_name(house.entity_area(entity_id) or "") or ""
    name = (house.entity_name(entity_id) or entity_id).casefold()
    return " ".join(name.replace(area.casefold(), "").split())
