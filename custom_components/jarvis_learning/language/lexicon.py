"""One language's data file, turned into look-up tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
import re
from typing import Any

from .readings import Cue, Direction
from .templates import compile_templates, frame
from .text import fold

# Roles whose words may carry an ending. Grammar words are matched as written.
_INFLECTED = frozenset(
    {"device", "appliance", "attribute", "direction", "verb", "unit", "level"}
    | {"room", "floor", "colour", "duration", "task", "word", "answer", "metric"}
    | {"good", "right", "bad", "wrong", "insult", "understand", "feeling"}
    | {"chat", "lookup", "analysis", "play"}
)
_MIN_STEM = 3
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


class Stemmer:
    """Takes endings off words."""

    def __init__(self, endings: Iterable[str], shortest: int = _MIN_STEM) -> None:
        """Leave at least `shortest` letters of any word."""
        self._endings = frozenset(endings)
        self._sizes = sorted({len(ending) for ending in self._endings})
        self._shortest = shortest

    def stems(self, word: str) -> list[str]:
        """Return the word without each ending that it may have, the shortest ending first."""
        room = len(word) - self._shortest
        return [word[:-n] for n in self._sizes if n <= room and word[-n:] in self._endings]

    def stem(self, word: str) -> str:
        """Return the word without its longest ending."""
        return stems[-1] if (stems := self.stems(word)) else word


class Lexicon:
    """The words, endings and templates of one language."""

    def __init__(self, language: str, data: Mapping[str, Any]) -> None:
        """Build the tables from a parsed data file."""
        data = defaultdict(dict, data)
        grammar = data["grammar"]
        self.language = language
        self.compounds: bool = grammar.get("compounds", False)
        self.particle_follows_verb: bool = grammar.get("particle_follows_verb", False)
        self.letters: str = grammar.get("letters", "")
        self.index_stemmer: str | None = grammar.get("stemmer")
        self.loose_endings = _phrases(grammar.get("loose_endings", ""))
        self._stemmer = Stemmer(_phrases(grammar.get("endings", "")))
        self.stem = self._stemmer.stem
        self.words = _merge(_entries(data))
        self.openings = {
            phrase[: space.start()] for phrase in self.words for space in re.finditer(" ", phrase)
        }
        self._stems = {
            self.stem(word): word
            for word, meaning in reversed(self.words.items())
            if meaning.roles & _INFLECTED and " " not in word
        }
        self.separable = {
            (self.base(verb) or verb, particle): direction
            for verb, particle, direction in _separable(data["directions"])
        }
        self.number_parts = _number_parts(data)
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
        return self._stems.get(word) or self._stems.get(self.stem(word))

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
