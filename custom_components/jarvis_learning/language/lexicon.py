"""One language's data file, turned into look-up tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
import re
from typing import Any

from .number_words import number_words
from .readings import Cue, Direction
from .stems import NounStemmer, Stemmer
from .templates import compile_templates, frame
from .text import fold

# Roles whose words may carry an ending. Grammar words are matched as written.
_INFLECTED = frozenset(
    {"device", "appliance", "attribute", "direction", "verb", "unit", "level"}
    | {"room", "floor", "colour", "duration", "task", "word", "answer", "metric"}
    | {"good", "right", "bad", "wrong", "insult", "understand", "feeling"}
    | {"chat", "lookup", "analysis", "play"}
)
_NOUNS = frozenset({"device", "room", "floor", "word"})
_GAP = "..."


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a word or phrase stands for; many words share one."""

    roles: frozenset[str]
    concept: str = ""
    """The same for all synonyms."""
    domain: str | None = None
    direction: Direction | None = None
    attribute: str | None = None
    unit: str | None = None
    number: float | None = None


class Lexicon:
    """The words, endings and templates of one language."""

    def __init__(self, language: str, data: Mapping[str, Any]) -> None:
        """Build the tables from a parsed data file. This blocks."""
        data = defaultdict(dict, data)
        grammar = data["grammar"]
        self.language = language
        self.compounds: bool = grammar.get("compounds", False)
        self.short_heads = _phrases(grammar.get("short_heads", ""))
        self.particle_follows_verb: bool = grammar.get("particle_follows_verb", False)
        self.letters: str = grammar.get("letters", "")
        self.index_stemmer: str | None = grammar.get("stemmer")
        self.loose_endings = _phrases(grammar.get("loose_endings", ""))
        self._stemmer = Stemmer(_phrases(grammar.get("endings", "")))
        self.stem = self._stemmer.stem
        name_endings = _phrases(grammar.get("name_endings", ""))
        nouns = NounStemmer(name_endings, grammar.get("sound_changes", ""))
        self.inflects_names = bool(name_endings)
        self.noun_stem = nouns.stem if name_endings else self.stem
        spelled = number_words(language)
        self.words = _merge(_with_numbers(list(_entries(data)), spelled))
        self.openings = {
            phrase[: space.start()] for phrase in self.words for space in re.finditer(" ", phrase)
        }
        self._stems = {
            self.stem(word): word
            for word, meaning in reversed(self.words.items())
            if meaning.roles & _INFLECTED and " " not in word
        }
        self._noun_stems = {
            self.noun_stem(word): word
            for word, meaning in reversed(self.words.items())
            if name_endings and meaning.roles & _NOUNS and " " not in word
        }
        self.separable = {
            (self.base(verb) or verb, particle): direction
            for verb, particle, direction in _separable(data["directions"])
        }
        self.number_parts = {w: n for w, n in spelled.items() if " " not in w} | _number_parts(data)
        self.number_part = re.compile(
            "|".join(sorted(self.number_parts, key=len, reverse=True)) or "(?!)"
        )
        self.cues = {Cue(cue): compile_templates(t) for cue, t in data["cues"].items()}
        self.not_cues = {Cue(cue): compile_templates(t) for cue, t in data["not_cues"].items()}
        self.replies = {
            kind: compile_templates(data["replies"].get(kind, ""))
            for kind in ("fallback", "unknown_name", "done", "not_done", "asks")
        }
        self.traits = _traits(data["traits"])
        self.group_traits = {self._form(w): t for w, t in _traits(data["groups"]).items()}
        self.lists = {name: _phrases(listed) for name, listed in data["lists"].items()}
        self.patterns = {name: compile_templates(t) for name, t in data["patterns"].items()}
        self.topics = {
            word: name
            for name, listed in data["topics"].items()
            for word in self._topic_words(name, _phrases(listed))
        }
        self.choices = {w: name for name, text in data["choices"].items() for w in _phrases(text)}
        said = data["sentences"]
        self.remember = [s.replace("{lead}", said["lead"]) for s in said.get("remember", ())]

    def matches(self, pattern: str, key: str) -> bool:
        """Return whether a folded sentence fits one of the `patterns`."""
        return pattern in self.patterns and self.patterns[pattern].search(frame(key)) is not None

    def base(self, word: str) -> str | None:
        """Return the listed word of which this is a form."""
        if word in self.words:
            return word
        for stem in self._stemmer.stems(word):
            if (meaning := self.words.get(stem)) and meaning.roles & _INFLECTED:
                return stem
        base = self._stems.get(word) or self._stems.get(self.stem(word))
        return base or (self._noun_stems.get(self.noun_stem(word)) if self._noun_stems else None)

    def _form(self, word: str) -> str:
        return (word in self.words and self.words[word].concept) or word

    def _topic_words(self, name: str, listed: list[str]) -> list[str]:
        forms = set(map(self._form, listed))
        synonyms = (word for word, meaning in self.words.items() if meaning.concept in forms)
        # A note's tag is the topic's name, and is searched too: "media_player" would count twice.
        return listed + [word for word in synonyms if word not in name.split("_")]


def _phrases(listed: str) -> list[str]:
    return [key for part in listed.split(",") if _GAP not in part and (key := fold(part))]


def _traits(lists: Mapping[str, str]) -> dict[str, frozenset[str]]:
    traits: dict[str, frozenset[str]] = {}
    for trait, listed in lists.items():
        for phrase in _phrases(listed):
            traits[phrase] = traits.get(phrase, frozenset()) | {trait}
    return traits


def _groups(listed: str) -> Iterator[tuple[str, str]]:
    """Yield each phrase with its concept: the first of its synonyms."""
    for group in listed.split(";"):
        phrases = _phrases(group)
        for phrase in phrases:
            yield phrase, phrases[0].replace(" ", "")


def _entries(data: Mapping[str, Any]) -> Iterator[tuple[str, Meaning]]:
    """Yield every listed phrase, with what its list says about it."""
    for role in ("device", "appliance"):
        for domain, listed in data[f"{role}s"].items():
            for phrase, concept in _groups(listed):
                yield phrase, Meaning(frozenset({"device", role}), concept, domain)
    for role, listed in data["synonyms"].items():
        for phrase, concept in _groups(listed):
            yield phrase, Meaning(frozenset({role}), concept)
    for meaning, listed in _plain_lists(data):
        for phrase in _phrases(listed):
            yield phrase, meaning


def _with_numbers(
    entries: list[tuple[str, Meaning]], spelled: Mapping[str, float]
) -> Iterator[tuple[str, Meaning]]:
    """Add the number words. One that is an article too counts only within a longer number."""
    articles = {phrase for phrase, meaning in entries if "article" in meaning.roles}
    for word, number in spelled.items():
        if word not in articles:
            yield word, Meaning(frozenset({"number"}), number=number)
    yield from entries


def _plain_lists(data: Mapping[str, Any]) -> Iterator[tuple[Meaning, str]]:
    for role in ("direction", "particle"):
        for way, listed in data[f"{role}s"].items():
            yield Meaning(frozenset({role}), direction=Direction(way)), listed
    for name, listed in data["attributes"].items():
        yield Meaning(frozenset({"attribute"}), attribute=name), listed
    for name, listed in data["units"].items():
        yield Meaning(frozenset({"unit"}), unit=name), listed
    for role in ("number", "level"):
        for number, listed in data[f"{role}s"].items():
            yield Meaning(frozenset({role}), number=float(number)), listed
    for role, listed in data["roles"].items():
        yield Meaning(frozenset({role})), listed


def _merge(entries: Iterator[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """Join the meanings of words that stand in several lists."""
    words: dict[str, Meaning] = {}
    for phrase, meaning in entries:
        words[phrase] = _join(words[phrase], meaning) if phrase in words else meaning
    roles = {meaning.roles: meaning.roles for meaning in words.values()}
    shared = {m: replace(m, roles=roles[m.roles]) for m in set(words.values())}
    return {phrase: shared[meaning] for phrase, meaning in words.items()}


def _join(first: Meaning, second: Meaning) -> Meaning:
    return Meaning(
        first.roles | second.roles,
        first.concept or second.concept,
        first.domain or second.domain,
        first.direction or second.direction,
        first.attribute or second.attribute,
        first.unit or second.unit,
        second.number if first.number is None else first.number,
    )


def _separable(directions: Mapping[str, str]) -> Iterator[tuple[str, str, Direction]]:
    """Yield the verbs that are listed as "shut ... down"."""
    for way, listed in directions.items():
        for part in listed.split(","):
            verb, gap, particle = part.partition(_GAP)
            if gap:
                yield fold(verb), fold(particle), Direction(way)


def _number_parts(data: Mapping[str, Any]) -> dict[str, float]:
    """Return the pieces from which number words are put together."""
    return {
        part: float(number)
        for table in (data["numbers"], data["number_parts"])
        for number, listed in table.items()
        for part in _phrases(listed)
    }
