"""The sentences that we say and write, and how foreign text gets into them."""

from collections.abc import Mapping
from pathlib import Path
import unicodedata

import yaml

FALLBACK_LANGUAGE = "en"
_NAME_LENGTH = 40
_DECIMAL_COMMA = frozenset({"de"})
# What could close our quotes or open a tag, a template or a code block.
_MARKUP = str.maketrans(dict.fromkeys('"“”„‟«»＂`<>{}[]\\', " "))

type _Entry = Mapping[str, str | list[str]]


class Phrasebook:
    """Phrases under `<file>.<key>`, each in English and German."""

    def __init__(self, entries: Mapping[str, _Entry]) -> None:
        """Hold the entries of every file in `phrases/`."""
        self._entries = entries

    def say(self, key: str, language: str | None, /, **values: object) -> str:
        """Return a phrase with its placeholders filled. A value is never read as a template."""
        return self.variants(key, language, **values)[0]

    def variants(self, key: str, language: str | None, /, **values: object) -> list[str]:
        """Return every wording of a phrase."""
        entry = self._entries[key]
        texts = entry.get(base_language(language)) or entry[FALLBACK_LANGUAGE]
        return [text.format_map(values) for text in ([texts] if isinstance(texts, str) else texts)]


def load_phrasebook() -> Phrasebook:
    """Read the phrases. This blocks."""
    entries = {}
    for path in (Path(__file__).parent / "phrases").glob("*.yaml"):
        for key, entry in yaml.safe_load(path.read_text(encoding="utf-8")).items():
            entries[f"{path.stem}.{key}"] = entry
    return Phrasebook(entries)


def base_language(language: str | None) -> str:
    """Return `de` for `de-CH`."""
    return (language or FALLBACK_LANGUAGE).replace("_", "-").partition("-")[0].lower()


def number(value: float, language: str | None) -> str:
    """Write a number with at most one decimal, as the language does."""
    text = f"{value:.1f}".removesuffix(".0")
    return text.replace(".", ",") if base_language(language) in _DECIMAL_COMMA else text


def inert(text: str, limit: int = _NAME_LENGTH) -> str:
    """Return text as one short line that cannot leave the quotes around it."""
    visible = (
        " " if unicodedata.category(char)[0] in "CZ" else char
        for char in text[: limit * 4].translate(_MARKUP)
    )
    line = " ".join("".join(visible).split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def quoted(text: str, limit: int = _NAME_LENGTH) -> str:
    """Return a name or free text as quoted data for a prompt."""
    return f'"{inert(text, limit)}"'
