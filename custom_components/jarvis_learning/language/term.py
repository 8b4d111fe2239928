"""The unit of a sentence: a word, a phrase or a part of a compound."""

from dataclasses import dataclass

from .lexicon import Meaning
from .readings import NamedEntity

UNKNOWN = Meaning(frozenset({"unknown"}))
NUMBER = frozenset({"number"})
# Words that can be left out without changing what is asked for.
PADDING = frozenset({"article", "filler", "polite", "hesitation"})
NOUNS = frozenset({"unknown", "device", "room", "word"})


@dataclass(frozen=True, slots=True)
class EntityName:
    """One name of one entity."""

    text: str
    letters: str
    """The folded name without spaces."""
    entity: NamedEntity


@dataclass(slots=True)
class Term:
    """A word with its meaning. Reading a sentence fills in the rest."""

    word: str
    form: str
    """The same for all inflections and synonyms."""
    meaning: Meaning
    roles: frozenset[str]
    start: int
    end: int
    """With `start`, which of the sentence's words it covers."""
    area: str | None = None
    names: tuple[EntityName, ...] = ()
    ruled_out: bool = False
    traits: frozenset[str] = frozenset()
    """What the rules know of the word. The classifier does not see these."""

    def rename(self, meaning: Meaning) -> None:
        """Give the term the meaning that it has as part of a name."""
        self.meaning, self.roles = meaning, meaning.roles

    @property
    def in_a_name(self) -> str:
        """Its part of a name's key. An "and" must not pass for the ending of the word before."""
        return "&" if "and" in self.roles else self.form

    def links(self, *, after_a_link: bool) -> bool:
        """Tell the "de" and "la" of "luz de la cocina", which people vary or leave out."""
        return "of" in self.roles or (after_a_link and "article" in self.roles)


def name_key(terms: list[Term]) -> str:
    """Return what is equal for all the ways to say a name."""
    key, linking = "", False
    for term in terms:
        if not (linking := bool(key) and term.links(after_a_link=linking)):
            key += term.in_a_name
    return key


def roles_at(terms: list[Term], index: int) -> frozenset[str]:
    """Return a term's roles, and none beyond the sentence's ends."""
    return terms[index].roles if 0 <= index < len(terms) else frozenset()


def traits_at(terms: list[Term], index: int) -> frozenset[str]:
    """Return a term's traits, and none beyond the sentence's ends."""
    return terms[index].traits if 0 <= index < len(terms) else frozenset()


def roles_in(terms: list[Term]) -> set[str]:
    """Return every role that occurs."""
    return set().union(*[term.roles for term in terms])
