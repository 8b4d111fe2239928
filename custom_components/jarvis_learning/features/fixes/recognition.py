"""Asks the built-in agent what it would make of a sentence, without carrying it out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
import logging
from typing import Any

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT, ConversationInput
from homeassistant.core import Context, HomeAssistant

from ...observe.core_names import async_try_sentence, loose_matcher
from .engine import FailedRequest
from .engine.alias_check import Parse

_LOGGER = logging.getLogger(__name__)

type _Frame = tuple[str, Mapping[str, Any]]


@dataclass(frozen=True, slots=True)
class Recognition:
    """What the built-in agent finds in a sentence."""

    entity_ids: frozenset[str] = frozenset()
    areas: frozenset[str] = frozenset()
    unmatched: tuple[str, ...] = ()
    """The words that stand where it expects a name."""
    parses: tuple[Parse, ...] = ()
    """What it would do."""


async def async_recognize(hass: HomeAssistant, request: FailedRequest) -> Recognition:
    """Try a request again, as spoken to the same device."""
    if not request.text:
        return Recognition()
    user_input = ConversationInput(
        text=request.text,
        context=Context(),
        conversation_id=None,
        device_id=request.device_id,
        satellite_id=None,
        language=request.language,
        agent_id=HOME_ASSISTANT_AGENT,
    )
    found = await async_try_sentence(hass, user_input)
    if found.get("match"):
        values = [slot["value"] for slot in found.get("details", {}).values()]
        parse = _parse(found.get("intent", {}).get("name", ""), values, exact=True)
        return Recognition(frozenset(found.get("targets", ())), parses=(parse,))
    slots = found.get("unmatched_slots", {})
    unmatched = tuple(str(slots[slot]).strip() for slot in ("name", "area") if slot in slots)
    loose = await _async_loose_match(loose_matcher(hass), request.text, request.language)
    parses = tuple(_parse(name, frame.values(), exact=False) for name, frame in loose)
    return Recognition(_values(loose, "name"), _values(loose, "area"), unmatched, parses)


async def async_matches_loosely(hass: HomeAssistant, text: str, language: str) -> bool:
    """Tell a sentence that the built-in agent would act on, though it fits no template."""
    return bool(await _async_loose_match(loose_matcher(hass), text, language))


def _parse(intent: str, values: Iterable[object], *, exact: bool) -> Parse:
    numbers = (v for v in values if isinstance(v, int | float) and not isinstance(v, bool))
    return Parse(intent, tuple(numbers), exact)


async def _async_loose_match(gazetteer: Any, text: str, language: str) -> list[_Frame]:
    """Return what the agent's second, looser matcher finds. It has no public API."""
    try:
        if gazetteer is None or not gazetteer.supports(language):
            return []
        _, found = await gazetteer.async_interpret(text, "", None)
        usable = found.accepted and all(frame.response_key for frame in found.frames)
        return [(frame.intent, frame.slots) for frame in found.frames] if usable else []
    except AttributeError, TypeError, ValueError:
        _LOGGER.debug("The built-in agent's second matcher cannot be asked", exc_info=True)
        return []


def _values(frames: list[_Frame], slot: str) -> frozenset[str]:
    return frozenset(str(slots[slot]) for _, slots in frames if slot in slots)
