"""Reads a language's folder. Everything here blocks."""

from collections.abc import Iterable
from functools import cache
import threading

import yaml

from .assist_grammar import load_grammar
from .classifier import Classifier, Weights, parse_weights
from .folders import LOCALES, RESIDENT_LANGUAGES, read_table, read_text
from .follow_up_words import FollowUpWords
from .lexicon import Lexicon
from .loaded import LOADED, Language
from .phrasing import PhraseLessons
from .teaching import TeachingWords

WEIGHTS = "weights.txt"
_LOADING = threading.Lock()


def load_languages(codes: Iterable[str] = RESIDENT_LANGUAGES) -> None:
    """Put languages in memory, unless they are there."""
    with _LOADING:
        if new := [read_language(code) for code in codes if code not in LOADED.by_code]:
            LOADED.replace([*LOADED.by_code.values(), *new])


@cache
def read_language(code: str) -> Language:
    """Return a language. One without weights of its own is read by its words' roles alone."""
    load_grammar(code, code)
    sections = yaml.load(read_text(code, "*.yaml"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))  # noqa: S506
    return Language(
        lexicon=Lexicon(code, read_table(code, "words.toml")),
        classifier=Classifier(
            _common_weights(), parse_weights(read_text(code, WEIGHTS).splitlines())
        ),
        follow_ups=FollowUpWords(read_table(code, "follow_ups.toml")),
        lessons=PhraseLessons(read_table(code, "phrasing.toml")),
        teaching=TeachingWords(code, read_table(code, "teaching.toml")),
        phrases={f"{name}.{key}": v for name, part in sections.items() for key, v in part.items()},
    )


@cache
def _common_weights() -> Weights:
    return parse_weights((LOCALES / WEIGHTS).read_text(encoding="utf-8").splitlines())
