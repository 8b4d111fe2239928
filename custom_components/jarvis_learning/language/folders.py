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
    """Return the file of that name of each language that has it. This blocks."""
    paths = sorted(LOCALES.glob(f"*/{name}"))
    return {path.parent.name: path.read_text(encoding="utf-8") for path in paths}


def read_tables(name: str) -> dict[str, dict[str, Any]]:
    """Return each language's TOML file of that name. This blocks."""
    return {code: tomllib.loads(text) for code, text in read_texts(name).items()}
