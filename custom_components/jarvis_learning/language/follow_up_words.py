"""Cuts a sentence into the words of `follow_ups.toml`, names and numbers, or gives up."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .loaded import LOADED
from .sentence import Sentence
from .templates import compile_templates
from .term import Term, roles_at
from .text import fold
from .vocabulary import Vocabulary

OBJECTIONS = frozenset({"no", "meant"})
NO_OR_NOT = "no_or_not"
_SIGNS = {"high": 1, "low": -1}
_LONGEST_PHRASE = 6
# With one of these, a sentence that looks like a whole command may still lean on the last one.
_TELLING = frozenset(
    {"no", "meant", "rather", "only", "not", "also", "too", "other", "both", "amount", "more"}
    | {"less", "up", "down", "comparative", "enough", "yet", "keep", "utmost"}
)


@dataclass(frozen=True, slots=True)
class Word:
    """One word or phrase, and its part in a follow-up."""

    role: str
    attribute: str | None = None
    sign: int = 0
    number: float | None = None
    term: Term | None = None
    floor: str | None = None


class FollowUpWords:
    """One language's words."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        """Index the phrases. One that is listed twice keeps its first role."""
        self.listed: dict[str, Word] = {}
        self.amounts = dict.fromkeys(_phrases(data["roles"]["single"]), 1.0)
        self.amounts |= dict.fromkeys(_phrases(data["roles"]["half"]), 0.5)
        for role, phrases in data["roles"].items():
            self._add(phrases, Word(role))
        also = _phrases(data["roles"]["also"])
        self.beside_a_number = {
            phrase: Word(role)
            for role in ("by", "more")
            for phrase in _phrases(data["roles"][role])
            if phrase in also
        }
        """Words that otherwise mean "also", such as the Swedish "med"."""
        self.beside_a_unit = {
            phrase: Word(role)
            for role, phrases in data.get("beside_a_unit", {}).items()
            for phrase in _phrases(phrases)
        }
        """Words that are too common to count without one: "add two degrees"."""
        for section, role in (("qualities", "quality"), ("comparatives", "comparative")):
            for end, sign in _SIGNS.items():
                for name, phrases in data[section][end].items():
                    self._add(phrases, Word(role, None if name == "any" else name, sign))
        for name, phrases in data["measures"].items():
            self._add(phrases, Word("measure", name))
        self.as_written = {
            phrase.strip(): Word(role)
            for role, phrases in data.get("as_written", {}).items()
            for phrase in phrases.split(",")
        }
        """Words that only an accent tells from others: "è" is no "e"."""
        self.kept = {state: frozenset(_phrases(data["kept"][state])) for state in ("on", "off")}
        own = data["assists_own"]
        self.assist_needs = frozenset(_phrases(own["needs"]))
        self.assist_skips = frozenset(_phrases(own["skipped"]))
        templates = own["sentences"]
        for name, part in own["parts"].items():
            templates = templates.replace(f"<{name}>", part)
        self.assist_sentences = compile_templates(templates)
        self.telling = frozenset(p for p, word in self.listed.items() if word.role in _TELLING)
        self.telling_phrases = [f" {phrase} " for phrase in self.telling if " " in phrase]

    def _add(self, phrases: str, word: Word) -> None:
        for phrase in _phrases(phrases):
            self.listed.setdefault(phrase, word)


def may_follow_up(key: str, known: FollowUpWords) -> bool:
    """Tell at a glance a step, an addition or an exclusion that has the shape of a command."""
    if not (words := key.split()):
        return False
    opening = known.listed.get(words[0])
    if not known.telling.isdisjoint(words) or (opening is not None and opening.role == "and"):
        return True
    padded = f" {key} "
    return any(phrase in padded for phrase in known.telling_phrases)


def objects(key: str, language: str | None) -> bool:
    """Tell a sentence with a "no" or an "I meant" in it."""
    return has_role(key, language, OBJECTIONS)


def has_role(key: str, language: str | None, roles: Collection[str]) -> bool:
    """Tell whether a word or phrase of a sentence has one of these roles."""
    if (loaded := LOADED.get(language)) is None:
        return False
    known, words = loaded.follow_ups, key.split()
    phrases = (_longest(words, start, known.listed)[0] for start in range(len(words)))
    return any(known.listed[phrase].role in roles for phrase in phrases if phrase)


def roles_of(names: Iterable[str]) -> set[str]:
    """Return what names mean in any language: a floor may be called "Upstairs"."""
    tables = [language.follow_ups for language in LOADED.by_code.values()]
    return {word.role for name in names for t in tables if (word := t.listed.get(fold(name)))}


def cut(sentence: Sentence, known: FollowUpWords, vocabulary: Vocabulary) -> list[Word] | None:
    """Return the sentence's words, or None if one of them has no part in a follow-up."""
    spoken, terms = sentence.key.split(), sentence.terms
    with_a_unit = known.beside_a_unit if "unit" in sentence.roles else {}
    beside = known.beside_a_number | with_a_unit if sentence.roles & {"number", "unit"} else {}
    words: list[Word] = []
    place = 0
    while place < len(spoken):
        here = [term for term in terms if term.start == place]
        phrase, end = _longest(spoken, place, known.listed, vocabulary.floor_names, with_a_unit)
        is_named = any("name" in term.roles for term in here)
        following = next((i for i, term in enumerate(terms) if term.start == end), -1)
        if here and "number" in here[0].roles and here[0].end > end > place:
            end = here[0].end  # "One and a half" begins with a listed word.
            words = _with_number(words, here[0].meaning.number or 0.0)
        elif phrase in known.amounts and "unit" in roles_at(terms, following):
            words.append(Word("number", number=known.amounts[phrase]))
        elif phrase in beside:
            words.append(beside[phrase])
        elif here and "unit" in here[0].roles and end <= here[0].end:
            # "Pour cent" begins with a listed word, and "stopień" alone is one degree.
            words = _with_unit(words, here[0], known.amounts.get(phrase))
            end = here[0].end
        elif phrase in vocabulary.floor_names and not (is_named and end == place + 1):
            words.append(Word("floor", floor=vocabulary.floor_names[phrase]))
        elif end == place + 1 and here and here[0].meaning.roles >= {"no", "negation"}:
            words.append(_no_or_not(here[0], [term for term in terms if term.start >= end]))
        elif phrase and not (is_named and end <= here[-1].end):
            found_words, end = _listed(sentence, known, place, end)
            words += found_words
        elif here and all(found := [_of_the_house(term) for term in here]):
            words += filter(None, found)
            end = here[-1].end
        else:
            return None
        place = end
    return words


def _with_number(words: list[Word], number: float) -> list[Word]:
    """Add a number. The half of "a degree and a half" joins the one before."""
    if number < 1 and [word.role for word in words[-2:]] == ["number", "unit"]:
        return [*words[:-2], Word("number", number=(words[-2].number or 0.0) + number), words[-1]]
    return [*words, Word("number", number=number)]


def _with_unit(words: list[Word], unit: Term, amount: float | None) -> list[Word]:
    """Add a unit, and the amount that it stands for where no number came before."""
    if amount and not (words and words[-1].role == "number"):
        words = [*words, Word("number", number=amount)]
    return [*words, Word("unit", term=unit)]


def _listed(
    sentence: Sentence, known: FollowUpWords, start: int, end: int
) -> tuple[list[Word], int]:
    """Return what a listed phrase stands for, and where it ends."""
    written = [word.casefold() for word in sentence.spoken]
    phrase, written_end = _longest(written, start, known.as_written)
    if written_end >= end:
        return [known.as_written[phrase]], written_end
    word = known.listed[" ".join(sentence.key.split()[start:end])]
    leads_a_size = word.role in ("more", "less") and any(
        term.start == start and "compares" in term.traits for term in sentence.terms
    )
    is_counted = any(t.start == end and t.roles & {"number", "pronoun"} for t in sentence.terms)
    # "Menos dois graus" is "less by two degrees".
    return [word, Word("by")] if leads_a_size and is_counted else [word], end


def _no_or_not(term: Term, following: list[Term]) -> Word:
    if term.roles >= {"no", "negation"}:
        return Word(NO_OR_NOT)
    # "La cocina no, el salón" puts one place for another.
    goes_on = any(later.roles & {"name", "device", "here", "floor"} for later in following)
    return Word("no" if "no" in term.roles or goes_on else "not")


def _longest(spoken: list[str], start: int, *tables: Mapping[str, object]) -> tuple[str, int]:
    for end in range(min(start + _LONGEST_PHRASE, len(spoken)), start, -1):
        phrase = " ".join(spoken[start:end])
        if any(phrase in table for table in tables):
            return phrase, end
    return "", start


def _of_the_house(term: Term) -> Word | None:
    if "name" in term.roles:
        return Word("name", term=term)
    if "number" in term.roles:
        return Word("number", number=term.meaning.number)
    if "unit" in term.roles:
        return Word("unit", term=term)
    if "back" in term.roles:
        return Word("again")
    if "appliance" in term.roles and term.meaning.domain == "switch":
        return None  # Anything may hang on a plug, so "the charger" is not the room's only one.
    return Word("kind", term=term) if term.meaning.domain else None


def _phrases(listed: str) -> list[str]:
    return [fold(phrase) for phrase in listed.split(",")]
