"""The sentences that we say and write."""

from collections.abc import Mapping

import yaml

from .folders import FALLBACK_LANGUAGE, base_language, read_texts

type _Phrases = Mapping[str, str | list[str]]


class Phrasebook:
    """Each language's phrases, under `<section>.<key>`."""

    def __init__(self, phrases: Mapping[str, _Phrases]) -> None:
        """Hold the phrases by language."""
        self._phrases = phrases
        self.languages = tuple(phrases)

    def say(self, key: str, language: str | None, /, **values: object) -> str:
        """Return a phrase with its placeholders filled. A value is never read as a template."""
        return self.variants(key, language, **values)[0]

    def variants(self, key: str, language: str | None, /, **values: object) -> list[str]:
        """Return every wording of a phrase."""
        own = self._phrases.get(base_language(language), {})
        texts = own.get(key) or self._phrases[FALLBACK_LANGUAGE][key]
        return [text.format_map(values) for text in ([texts] if isinstance(texts, str) else texts)]

    def keys_in(self, section: str) -> list[str]:
        """Return the keys of a section."""
        parts = (key.partition(".") for key in self._phrases[FALLBACK_LANGUAGE])
        return [key for name, _, key in parts if name == section]

    def amount(self, value: float, unit: str, language: str | None) -> str:
        """Write a value with at most one decimal, and its unit, as the language does."""
        digits = f"{value:.1f}".removesuffix(".0")
        number = digits.replace(".", self.say("format.decimal_mark", language))
        return number + unit if unit == "%" else f"{number} {unit}"


def load_phrasebook() -> Phrasebook:
    """Read the phrases. This blocks."""
    texts = read_texts("*.yaml")
    return Phrasebook({code: _by_key(text) for code, text in texts.items()})


def _by_key(text: str) -> _Phrases:
    sections = yaml.safe_load(text)
    return {f"{name}.{key}": v for name, part in sections.items() for key, v in part.items()}
