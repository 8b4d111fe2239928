"""Finds the languages: each is a folder in `locales/`, named by its code."""

from pathlib import Path
import tomllib
from typing import Any

LOCALES = Path(__file__).parent / "locales"
FALLBACK_LANGUAGE = "en"
RESIDENT_LANGUAGES = (FALLBACK_LANGUAGE, "de")
"""The panel and the forms may ask for these at any time, so they are always loaded."""


def base_language(language: str | None) -> str:
    """Return a language's code without its region."""
    return (language or FALLBACK_LANGUAGE).replace("_", "-").partition("-")[0].strip().lower()


def available_languages() -> frozenset[str]:
    """Return the codes that have a folder. This blocks."""
    return frozenset(path.parent.name for path in LOCALES.glob("*/words.toml"))


def read_text(code: str, name: str) -> str:
    """Return a language's files of that name or pattern, as one text. This blocks."""
    return "".join(path.read_text(encoding="utf-8") for path in sorted((LOCALES / code).glob(name)))


def read_table(code: str, name: str) -> dict[str, Any]:
    """Return a language's TOML file of that name. This blocks."""
    return tomllib.loads(read_text(code, name))


def read_tables(name: str) -> dict[str, dict[str, Any]]:
    """Return each language's TOML file of that name. This blocks."""
    return {code: read_table(code, name) for code in sorted(available_languages())}
