"""Every language is complete, and the code knows none of them."""

import ast
import re
from string import Formatter

import pytest
import snowballstemmer
import yaml

from custom_components.jarvis_learning.language import words_of
from custom_components.jarvis_learning.language.folders import (
    FALLBACK_LANGUAGE,
    RESIDENT_LANGUAGES,
    available_languages,
    read_table,
    read_text,
)
from tests.project.files import ROOT, SOURCE, leaves, modules

CODES = sorted(available_languages())
# What a language has only if its grammar calls for it.
OPTIONAL = re.compile(
    r"(numbers|number_parts|levels|appliances|not_cues)\.|grammar\.(letters|name_endings|sound_changes)|"
    r"grammar\.short_heads|traits\.(quotes_before|plural)"
    r"|as_written|lists\.number_endings|patterns\.message|roles\.(pronoun|at|by|of)$"
)
# A settings file may spell a weekday or "false" in German. That is part of its released format.
FILE_FORMAT = ("settings/schedule.py", "settings/values.py")


def word_lists(name, code):
    keys = map(".".join, leaves(read_table(code, name)))
    return {key for key in keys if not OPTIONAL.match(key)}


def placeholders(code):
    phrases = leaves(yaml.safe_load(read_text(code, "*.yaml")))
    return {
        key: {
            field
            for text in ([texts] if isinstance(texts, str) else texts)
            for _, field, _, _ in Formatter().parse(text)
            if field
        }
        for key, texts in phrases.items()
    }


def strings_in_the_code():
    """Yield every string but the docstrings, with its file."""
    for path, tree in modules().items():
        docs = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docs:
                yield str(path), node.value


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", ["words.toml", "guard.toml"])
def test_a_language_has_every_list_of_words(name, code):
    assert word_lists(name, code) == word_lists(name, FALLBACK_LANGUAGE)


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_every_phrase_with_the_same_placeholders(code):
    assert placeholders(code) == placeholders(FALLBACK_LANGUAGE)


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_a_stemmer(code):
    assert read_table(code, "words.toml")["grammar"]["stemmer"] in snowballstemmer.algorithms()


def test_the_languages_of_the_panel_and_the_forms_are_the_resident_ones():
    for folder in (SOURCE / "translations", ROOT / "frontend" / "src" / "locales"):
        assert {path.stem for path in folder.glob("*.json")} == set(RESIDENT_LANGUAGES)


def test_the_code_names_only_the_resident_languages():
    named = [(path, text) for path, text in strings_in_the_code() if text in CODES]
    # "it" is the name of a list of English pronouns too.
    assert [n for n in named if n[1] != "it"] == [
        ("language/folders.py", code) for code in RESIDENT_LANGUAGES
    ]


def test_the_code_holds_no_word_of_another_language():
    words = {
        code: set(words_of(" ".join(map(str, leaves(read_table(code, "words.toml")).values()))))
        for code in RESIDENT_LANGUAGES
    }
    # The code is written in English, and may use its words as names.
    english = words.pop(FALLBACK_LANGUAGE) | set(
        words_of(read_text(FALLBACK_LANGUAGE, "phrases.yaml"))
    )
    foreign = {word for word in set().union(*words.values()) - english if len(word) > 4}
    found = {
        (path, word)
        for path, text in strings_in_the_code()
        for word in foreign.intersection(words_of(text))
    }
    assert {(path, word) for path, word in found if path not in FILE_FORMAT} == set()
