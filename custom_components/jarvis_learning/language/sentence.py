"""A sentence taken apart, before anything is concluded from it."""

from dataclasses import dataclass
import re

from .lexicon import Lexicon
from .mentions import mark_names, named_areas, named_domains, named_entities
from .negations import mark_ruled_out, tell_no_from_not
from .readings import Cue
from .segments import segment
from .templates import frame
from .term import Term, roles_in
from .text import fold_words, spoken_words
from .vocabulary import Vocabulary

_SIGNED_NUMBER = re.compile(r"[$€£¥#+]\s?\d|\d\s?[$€£¥]|\d[:/]\d")


@dataclass(frozen=True, slots=True)
class Sentence:
    """The terms of a sentence, and what they name in the house."""

    spoken: list[str]
    key: str
    has_question_mark: bool
    has_signed_number: bool
    """A sign that the words have lost makes a number a price, a time or a step."""
    terms: list[Term]
    roles: set[str]
    areas: tuple[str, ...]
    entities: tuple[str, ...]
    domains: frozenset[str]
    lexicon: Lexicon

    def says(self, pattern: str) -> bool:
        """Return whether the sentence fits one of its language's `patterns`."""
        return self.lexicon.matches(pattern, self.key)

    def has(self, listed: str, words: slice = slice(None)) -> bool:
        """Return whether one of its words is in one of its language's `lists`."""
        return not set(self.key.split()[words]).isdisjoint(self.lexicon.lists.get(listed, ()))


def parse(text: str, lexicon: Lexicon, vocabulary: Vocabulary) -> Sentence:
    """Take a sentence apart."""
    spoken = spoken_words(text)
    key = fold_words(spoken)
    terms = segment(key, lexicon)
    words = key.split()
    for term in terms:
        term.traits = lexicon.traits.get(" ".join(words[term.start : term.end]), term.traits)
        term.traits |= lexicon.group_traits.get(term.form, frozenset())
    mark_names(terms, key, vocabulary)
    tell_no_from_not(terms, text)
    roles = roles_in(terms)
    if roles & {"negation", "instead_of", "wrong"}:
        mark_ruled_out(terms, text)
    areas = named_areas(terms)
    entities = named_entities(terms, key, areas)
    return Sentence(
        spoken,
        key,
        ends_in_question_mark(text),
        _SIGNED_NUMBER.search(text) is not None,
        terms,
        roles,
        areas,
        entities,
        named_domains(terms, entities),
        lexicon,
    )


def ends_in_question_mark(text: str) -> bool:
    """Return whether the last punctuation is a question mark."""
    return text.rstrip(" \t\r\n!*_\"')\u201c\u201d").endswith(("?", "\uff1f"))


def template_cues(key: str, lexicon: Lexicon) -> set[Cue]:
    """Return the cues whose templates match, unless the sentence denies them."""
    framed = frame(key)
    cues = {cue for cue, pattern in lexicon.cues.items() if pattern.search(framed)}
    denials = lexicon.not_cues
    return {cue for cue in cues if not (cue in denials and denials[cue].search(framed))}
