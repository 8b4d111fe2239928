"""The languages that are in memory. Like modules, they are shared by the process and stay."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .classifier import Classifier
from .folders import base_language
from .lexicon import Lexicon
from .mixed import MixedLexicon

if TYPE_CHECKING:
    from .follow_up_words import FollowUpWords
    from .phrasing import PhraseLessons
    from .teaching import TeachingWords


@dataclass(frozen=True, slots=True)
class Language:
    """All that is made of one folder in `locales/`."""

    lexicon: Lexicon
    classifier: Classifier
    follow_ups: FollowUpWords
    lessons: PhraseLessons
    teaching: TeachingWords
    phrases: Mapping[str, str | list[str]]


class Languages:
    """Some languages, by code."""

    def __init__(self, languages: Iterable[Language] = ()) -> None:
        """Hold the languages."""
        self.replace(languages)

    def replace(self, languages: Iterable[Language]) -> None:
        """Hold others. No table is changed in place, so another thread may be reading."""
        by_code = {language.lexicon.language: language for language in languages}
        self.words = MixedLexicon(language.lexicon for language in by_code.values())
        self.by_code: Mapping[str, Language] = by_code

    def get(self, language: str | None) -> Language | None:
        """Return a language, whatever its region."""
        if not language:
            return None
        return self.by_code.get(language) or self.by_code.get(base_language(language))


LOADED = Languages()
