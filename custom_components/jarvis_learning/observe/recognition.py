"""Finds what the built-in agent's grammar made of a sentence, in whichever language."""

from collections.abc import Iterable, Sequence

from hassil.recognize import RecognizeResult
from home_assistant_intents import get_languages
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util

from ..core.facts import ToolCall
from ..devices import domain_of
from ..language import NamedEntity, fold
from ..language.assist import Recognition
from ..language.assist_grammar import grammar_of, load_grammar
from ..language.assist_names import NameBook
from ..language.mentions import prefer, usable
from .core_names import is_custom_sentence


async def async_load_grammars(hass: HomeAssistant, languages: Iterable[str]) -> None:
    """Read core's words for languages in use. It returns at once if they are there."""
    for language in languages:
        if grammar_of(language) is None:
            await hass.async_add_executor_job(_load, language)


def _load(language: str) -> None:
    files = language_util.matches(language, set(get_languages()))
    load_grammar(language, files[0] if files else None)


def recognition_of(
    names: NameBook,
    matches: Sequence[RecognizeResult],
    text: str,
    language: str,
    here: str | None,
    calls: Sequence[ToolCall] = (),
) -> Recognition | None:
    """Return the match that was carried out, else the first. A custom sentence is not read."""
    made = [call.arguments for call in calls[-1:]]
    if not (matches := prefer(matches, lambda match: _slots(match) in made)):
        return None
    match = matches[0]
    if match.unmatched_entities or is_custom_sentence(match):
        return None
    slots = _slots(match)
    area = names.area(str(slots["area"])) if "area" in slots else None
    is_open = area is not None and "area" in (match.intent_data.requires_context or ())
    if is_open:
        grammar = grammar_of(language)
        is_open = grammar is not None and not grammar.says_here(fold(text))
    namesakes = names.entities(str(slots["name"])) if "name" in slots else ()
    named = prefer(namesakes, lambda e: domain_of(e.entity_id) == match.context.get("domain"))
    return Recognition(
        intent=match.intent.name,
        slots=slots,
        area=area,
        entities=_meant(named, area or here),
        is_open=is_open and "name" not in slots,
        has_free_text=any(entity.is_wildcard for entity in match.entities_list),
    )


def names_in(names: NameBook, text: str, here: str | None) -> Recognition:
    """Return the house's names in a sentence that neither core nor a word list can read."""
    areas, entities = names.found_in(text)
    area = areas[0] if len(areas) == 1 else None
    return Recognition(area=area, entities=_meant(entities, area or here))


def _slots(match: RecognizeResult) -> dict[str, object]:
    return {entity.name: entity.value for entity in match.entities_list}


def _meant(namesakes: Sequence[NamedEntity], area: str | None) -> tuple[str, ...]:
    nearest = prefer(usable(namesakes), lambda entity: entity.area == area)
    return tuple(entity.entity_id for entity in nearest)
