"""What we keep of a language's file in `home-assistant-intents`: a few kilobytes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Any

from home_assistant_intents import get_intents

from ..devices import DOMAINS
from .assist_errors import ErrorText, error_texts
from .text import fold

DEVICE_INTENTS = frozenset(name for entry in DOMAINS.values() for name in entry.intent_names)
_REFERENCE = re.compile(r"<([^<>]+)>|\{[^{}]*\}")
_BETWEEN_WORDS = re.compile(r"[\s()\[\]|;]+")
# A word of fewer bytes is too often the start of another.
_SHORTEST_STEM = 5

type _Block = Mapping[str, Any]
type _ReplyKey = tuple[str, str | None, bool]
"""An intent, a domain or None for any, and whether it went to an area."""


@dataclass(frozen=True, slots=True)
class AssistGrammar:
    """Core's own words in one language."""

    errors: tuple[ErrorText, ...]
    apology: str
    """What core says when something went wrong."""
    replies: Mapping[_ReplyKey, str]
    here: tuple[str, ...]
    """How words for "in here" begin, between spaces."""

    def reply(self, intent: str, domain: str, *, to_area: bool) -> str | None:
        """Return the template with which core confirms an intent."""
        keys = ((intent, domain, to_area), (intent, None, to_area))
        return next(filter(None, map(self.replies.get, keys)), None)

    def says_here(self, key: str) -> bool:
        """Tell "the light in here" from "the light", for which core gives the same slots."""
        framed = f" {key} "
        return any(word in framed for word in self.here)


_by_file: dict[str | None, AssistGrammar] = {}
_by_language: dict[str, AssistGrammar] = {}


def grammar_of(language: str) -> AssistGrammar | None:
    """Return what has been loaded for a language."""
    return _by_language.get(language)


def loaded_grammars() -> list[AssistGrammar]:
    """Return the grammar of each language in use."""
    return list(_by_file.values())


def load_grammar(language: str, file: str | None) -> None:
    """Read the file that core uses for a language, if there is one. This blocks."""
    if file not in _by_file:
        _by_file[file] = _kept((get_intents(file) if file else None) or {})
    _by_language[language] = _by_file[file]


def _kept(data: Mapping[str, Any]) -> AssistGrammar:
    responses = data.get("responses", {})
    errors = responses.get("errors", {})
    blocks = {
        name: intent["data"]
        for name, intent in data.get("intents", {}).items()
        if name in DEVICE_INTENTS
    }
    rules = data.get("expansion_rules", {})
    # Whatever only the sentences for the speaker's own area have, both for on and for off.
    on, off = (_only_here(blocks.get(name, ()), rules) for name in ("HassTurnOn", "HassTurnOff"))
    polite = fold(" ".join(data.get("skip_words", ()))).split()
    return AssistGrammar(
        errors=error_texts(errors),
        apology=(errors.get("handle_error") or errors.get("no_intent") or "").strip(),
        replies=_replies(blocks, responses.get("intents", {})),
        here=tuple(
            f" {word}" if len(word.encode()) >= _SHORTEST_STEM else f" {word} "
            for word in sorted((on & off).difference(polite))
        ),
    )


def _replies(
    blocks: Mapping[str, list[_Block]], texts: Mapping[str, Mapping[str, str]]
) -> dict[_ReplyKey, str]:
    replies: dict[_ReplyKey, str] = {}
    for intent, own in blocks.items():
        for block in own:
            slots = block.get("metadata", {}).get("slot_combination", "").split("_")
            text = texts.get(intent, {}).get(block.get("response", "default"))
            if (
                text
                and ("name" in slots) != ("area" in slots)
                and {"floor", "class"}.isdisjoint(slots)
            ):
                given = {**block.get("requires_context", {}), **block.get("slots", {})}
                domains = given.get("domain")
                for domain in domains if isinstance(domains, list) else [domains]:
                    replies.setdefault((intent, domain, "area" in slots), text)
    return replies


def _only_here(blocks: Iterable[_Block], rules: Mapping[str, str]) -> set[str]:
    here: set[str] = set()
    elsewhere: set[str] = set()
    for block in blocks:
        words = _words(block["sentences"], {**rules, **block.get("expansion_rules", {})})
        if "area" not in block.get("requires_context", {}):
            elsewhere.update(words)
        elif block.get("slots", {}).get("domain") == "light":
            here.update(words)
    return set(map(fold, here)) - set(map(fold, elsewhere)) - {""}


def _words(templates: Iterable[str], rules: dict[str, str]) -> Iterator[str]:
    """Yield the words of templates and of the rules that they use. This uses the rules up."""
    for template in templates:
        yield from _BETWEEN_WORDS.split(_REFERENCE.sub(" ", template))
        used = [rules.pop(name) for name in _REFERENCE.findall(template) if name in rules]
        yield from _words(used, rules)
