"""Turns a sentence into commands, without carrying it out."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.helpers import intent

from ...core.facts import Understanding
from ...core.preference import Command
from ...devices import DOMAINS, entry_of
from ...devices.calls import calls_for
from ...learning.phrases.checks import PhraseRefused, is_supported
from ...learning.rules.commands import commands_for, slots_of
from ...observe.core_names import is_custom_sentence
from ...observe.triggers import is_trigger_sentence
from ..device_commands import asked_of
from ..own_sentences import async_matches
from ..plans import Refusal, checked
from ..request import Request
from ..targets import in_area

_TARGET_SLOTS = frozenset({"name", "area", "floor", "domain", "device_class"})


def saying(request: Request, text: str) -> Request:
    """Return the request as if its speaker had said other words, out of the blue."""
    given = replace(request.given, text=text)
    other = Request(request.parts, given, request.chat_log, request.in_place)
    other.speaker = request.speaker
    other.understanding = Understanding(reading=request.read(text))
    return other


async def async_commands_in(request: Request) -> list[Command]:
    """Return what a sentence would do. What core's recogniser misses, our reader may know."""
    text, matches = request.given.text, await async_matches(request)
    if _is_the_households(request, matches):
        raise PhraseRefused("unsupported", text)
    unsupported = False
    for match in matches:
        commands = _recognised(request, match)
        guarded = any(map(request.env.house.is_guarded, _targets(request, match)))
        if guarded:
            raise PhraseRefused("guarded")
        if _is_a_bare_name(request, match, commands):
            continue
        if commands and all(map(is_supported, commands)):
            return commands
        unsupported = unsupported or bool(commands) or not _domains_for(match.intent.name)
    try:
        commands = _read(request)
    except Refusal as refusal:
        if refusal.reason in ("guarded", "not_exposed"):
            raise PhraseRefused(refusal.reason) from refusal
        commands = []
    if not commands:
        raise PhraseRefused("unsupported" if unsupported else "not_understood", text)
    return commands


async def async_works(request: Request, *, as_free_text: bool = True) -> bool:
    """Tell a sentence that the house or the built-in agent already has a use for."""
    matches = await async_matches(request)
    return _is_the_households(request, matches) or any(
        not _domains_for(match.intent.name) or _targets(request, match)
        for match in matches
        if as_free_text or not any(entity.is_wildcard for entity in match.entities_list)
    )


async def async_is_taken(request: Request, *, corrected: bool = False) -> bool:
    """Tell words that a phrase would take over. It may, if people `corrected` what they did."""
    if corrected:
        return await async_is_the_households(request)
    given = request.given
    has_model = given.agent_id != conversation.HOME_ASSISTANT_AGENT and request.in_place
    return (
        (has_model and request.is_a_whole_command)
        or await async_works(request)
        or await request.parts.async_matches_loosely(given.text, request.language)
    )


async def async_is_the_households(request: Request) -> bool:
    """Tell the sentence of an automation, or a custom one."""
    return _is_the_households(request, await async_matches(request))


def _is_the_households(request: Request, matches: list[RecognizeResult]) -> bool:
    has_trigger = not request.has_no_trigger and is_trigger_sentence(request.hass, request.given)
    return has_trigger or any(map(is_custom_sentence, matches))


def _domains_for(intent_name: str) -> list[str]:
    return [domain for domain in DOMAINS if intent_name in slots_of(domain)]


def _slots(match: RecognizeResult) -> dict[str, Any]:
    return {entity.name: entity.value for entity in match.entities_list}


def _listed(slots: Mapping[str, Any], name: str) -> list[str]:
    value = slots.get(name) or []
    return [value] if isinstance(value, str) else list(value)


def _targets(request: Request, match: RecognizeResult) -> list[str]:
    slots, here = _slots(match), request.speaker.spoken_in
    name = None if slots.get("name") == "all" else slots.get("name")
    domains = _listed(slots, "domain")
    if not (domains or match.intent.name in (intent.INTENT_TURN_ON, intent.INTENT_TURN_OFF)):
        domains = _domains_for(match.intent.name)
    if not (name or domains or "device_class" in slots):
        return []
    constraints = intent.MatchTargetsConstraints(
        name=name,
        area_name=slots.get("area"),
        floor_name=slots.get("floor"),
        domains=domains or None,
        device_classes=_listed(slots, "device_class") or None,
        assistant=conversation.DOMAIN,
        # "Pause" and "set the temperature" mean one device, preferably the one here.
        single_target=not (name or "domain" in slots)
        and not any(entry_of(domain).worked_together for domain in domains)
        and bool(domains),
    )
    preferences = intent.MatchTargetsPreferences(area_id=here)
    found = intent.async_match_targets(request.hass, constraints, preferences)
    return [state.entity_id for state in found.states] if found.is_match else []


def _recognised(request: Request, match: RecognizeResult) -> list[Command]:
    slots = _slots(match)
    values = {name: value for name, value in slots.items() if name not in _TARGET_SLOTS}
    named = "name" in slots or "device_class" in slots
    targets = _targets(request, match)
    return commands_for(request.env.house, match.intent.name, values, targets, named=named)


def _is_a_bare_name(request: Request, match: RecognizeResult, commands: list[Command]) -> bool:
    """Core switches on what is merely named, which would turn "off A and B" round for B."""
    key = partial(request.parts.phrases.key, language=request.language)
    name = match.entities.get("name")
    is_run = any(entry_of(command.domain).runs_others for command in commands)
    return name is not None and not is_run and key(name.text) == key(request.given.text)


def _read(request: Request) -> list[Command]:
    reading, house = request.reading, request.env.house
    if not reading.plain or len(reading.domains) != 1:
        return []
    (domain,) = reading.domains
    areas = reading.areas or tuple(filter(None, [request.speaker.spoken_in]))
    entity_ids = reading.entities or [e for a in areas for e in in_area(request, domain, a)]
    if any(map(house.is_guarded, entity_ids)):
        raise Refusal("guarded")
    if not (asked := asked_of(reading, domain)):
        return []
    able = checked(request, dict.fromkeys(entity_ids, asked), needs=asked)
    # A room's lamps that cannot dim are part of the room all the same.
    targets = entity_ids if able and not reading.entities else able
    return [
        command
        for call in calls_for(domain, asked)
        for command in commands_for(
            house, call.intent, call.slots, targets, named=bool(reading.entities)
        )
    ]
