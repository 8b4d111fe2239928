"""Finds the languages: each is a folder in `locales/`, named by its code."""

from pathlib import Path
import tomllib
from typing import Any

LOCALES = Path(__file__).parent / "locales"
FALLBACK_LANGUAGE = "en"


def base_language(language: str | None) -> str:
    """Return a language's code without its region."""
    return (language or FALLBACK_LANGUAGE).replace("_", "-").partition("-")[0].strip().lower()


def read_texts(name: str) -> dict[str, str]:
    """Return each language's files of that name or pattern, as one text. This blocks."""
    texts: dict[str, str] = {}
    for path in sorted(LOCALES.glob(f"*/{name}")):
        texts[path.parent.name] = texts.get(path.parent.name, "") + path.read_text(encoding="utf-8")
    return texts


def read_tables(name: str) -> dict[str, dict[str, Any]]:
    """Return each language's TOML file of that name. This blocks."""
    return {code: tomllib.loads(text) for code, text in read_texts(name).items()}
