"""Confirms an action in core's own words, for a language in which we have no phrases."""

from collections.abc import Mapping, Sequence
import logging
import unicodedata

from homeassistant.exceptions import TemplateError
from homeassistant.helpers.template import Template, TemplateState

from ..devices import domain_of
from ..language import NamedArea, NamedEntity
from ..language.assist_grammar import grammar_of
from ..language.escaping import inert
from .request import Request

_LOGGER = logging.getLogger(__name__)


def assist_reply(
    request: Request,
    intent: str,
    slots: Mapping[str, object],
    entity_ids: Sequence[str],
    area: str | None,
) -> str:
    """Return what the built-in agent says after that intent. Silence is better than English."""
    grammar, hass = grammar_of(request.language), request.hass
    state = hass.states.get(entity_ids[0])
    if grammar is None or state is None:
        return ""
    domain = domain_of(state.entity_id)
    for_area = grammar.reply(intent, domain, to_area=True) if area else None
    if (text := for_area or grammar.reply(intent, domain, to_area=False)) is None:
        return ""
    spoken = {slot: f"{v:g}" if isinstance(v, float) else str(v) for slot, v in slots.items()}
    vocabulary = request.env.house.vocabulary
    if for_area and area:
        spoken |= {"area": _called(request, vocabulary.area(area)), "domain": domain}
    else:
        spoken["name"] = ", ".join(_called(request, vocabulary.entity(e)) for e in entity_ids)
    values = {"slots": spoken, "state": TemplateState(hass, state)}
    try:
        return " ".join(Template(text, hass).async_render(values, parse_result=False).split())
    except TemplateError:
        _LOGGER.debug("Core's reply to %s in %s failed", intent, request.language, exc_info=True)
        return ""


def _called(request: Request, named: NamedArea | NamedEntity | None) -> str:
    """Return the name that was said, else the first in the script of the sentence."""
    if named is None:
        return ""
    text = request.given.text
    scripts = _scripts(text)
    names = sorted(named.names, key=lambda name: scripts.isdisjoint(_scripts(name)))
    return inert(request.env.reader.fitting_name(names, [text], request.language))


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(c, "").partition(" ")[0] for c in text if c.isalpha()}
