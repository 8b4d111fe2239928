"""The sentences that we say and write."""

from .folders import FALLBACK_LANGUAGE
from .loaded import LOADED
from .loading import load_languages


class Phrasebook:
    """Each loaded language's phrases, under `<section>.<key>`."""

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of the languages that we can answer in."""
        return tuple(LOADED.by_code)

    def say(self, key: str, language: str | None, /, **values: object) -> str:
        """Return a phrase with its placeholders filled. A value is never read as a template."""
        return self.variants(key, language, **values)[0]

    def variants(self, key: str, language: str | None, /, **values: object) -> list[str]:
        """Return every wording of a phrase."""
        fallback = LOADED.by_code[FALLBACK_LANGUAGE]
        texts = (LOADED.get(language) or fallback).phrases.get(key) or fallback.phrases[key]
        return [text.format_map(values) for text in ([texts] if isinstance(texts, str) else texts)]

    def has(self, key: str) -> bool:
        """Tell whether there is a phrase with this key."""
        return key in LOADED.by_code[FALLBACK_LANGUAGE].phrases

    def keys_in(self, section: str) -> list[str]:
        """Return the keys of a section."""
        parts = (key.partition(".") for key in LOADED.by_code[FALLBACK_LANGUAGE].phrases)
        return [key for name, _, key in parts if name == section]

    def amount(self, value: float, unit: str, language: str | None) -> str:
        """Write a value with at most one decimal, and its unit, as the language does."""
        digits = f"{value:.1f}".removesuffix(".0")
        number = digits.replace(".", self.say("format.decimal_mark", language))
        return number + unit if unit == "%" else f"{number} {unit}"


def load_phrasebook() -> Phrasebook:
    """Read the phrases. This blocks."""
    load_languages()
    return Phrasebook()
