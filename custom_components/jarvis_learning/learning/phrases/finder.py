"""Finds the phrase that a sentence is."""

from dataclasses import dataclass, field

from ...core.environment import Environment
from ...language import Reading
from ...language.folders import base_language
from ...language.phrasing import Phrasing, lessons_in
from ...language.readings import Mood
from ...language.spelling import sound_ends
from ..rules import Rule, RuleBook, RuleStatus, Situation


@dataclass(slots=True)
class _Index:
    """Rule ids by their letters, and by how they begin and end: a slip leaves one of the two."""

    exact: dict[str, list[str]] = field(default_factory=dict)
    near: dict[tuple[int, str], list[str]] = field(default_factory=dict)


class PhraseFinder:
    """A phrase has no language, so its words are indexed anew for each that is spoken."""

    def __init__(self, env: Environment, book: RuleBook) -> None:
        """Follow the rules."""
        self._env = env
        self._book = book
        self._phrasings: dict[str | None, Phrasing] = {}
        self._indexes: dict[Phrasing, _Index] = {}
        book.revised.connect(self._indexes.clear)
        env.ledger.restored.connect(self._indexes.clear)

    def phrasing(self, language: str) -> Phrasing:
        """Return how sentences are compared in a language."""
        lessons = lessons_in(language)
        code = base_language(language) if lessons else None
        if code not in self._phrasings:
            lexicon = self._env.reader.words.lexicons.get(code or "")
            self._phrasings[code] = Phrasing(lexicon, lessons.fillers if lessons else "")
        return self._phrasings[code]

    def key(self, text: str, language: str) -> str:
        """Return what is equal for the same words, whatever their fillers and spaces."""
        return _letters(self.phrasing(language).words(text))

    def may_be_one(self, text: str, language: str) -> bool:
        """Tell at a glance whether a sentence could be anyone's phrase."""
        phrasing = self.phrasing(language)
        if not (index := self._index(phrasing)).exact:
            return False
        words = phrasing.words(text)
        return _letters(words) in index.exact or any(end in index.near for end in _ends(words))

    def with_words(self, text: str, language: str) -> list[Rule]:
        """Return everyone's phrases that have these very words, whatever their status."""
        return self._rules(self._index(self.phrasing(language)).exact.get(self.key(text, language)))

    def find(
        self, text: str, reading: Reading, language: str, person: str | None, situation: Situation
    ) -> Rule | None:
        """Return the approved phrase that a speaker said: their own before the household's."""
        env = self._env
        if not env.settings.correction_memory.enabled:
            return None
        owners = (None,) if env.excludes_person(person) else (None, person)
        found = [r for r in self.with_words(text, language) if r.person in owners]
        # Without a word list nothing tells a slip from the opposite, which may be one letter away.
        if not found and not reading.plain and reading.language is not None:
            found = [r for r in self._near(text, reading, language) if r.person in owners]
            if len({self.key(rule.phrase or "", language) for rule in found}) > 1:
                return None
        holding = (
            rule
            for rule in found
            if rule.status is RuleStatus.APPROVED and rule.scope.covers(situation)
        )
        return min(holding, key=lambda rule: rule.precedence, default=None)

    def _near(self, text: str, reading: Reading, language: str) -> list[Rule]:
        env, phrasing = self._env, self.phrasing(language)
        words, near = phrasing.words(text), self._index(phrasing).near
        return [
            rule
            for rule in self._rules(list({i: 0 for end in _ends(words) for i in near.get(end, ())}))
            if phrasing.is_a_slip(words, phrasing.words(phrase := rule.phrase or ""))
            and not _differ(reading, env.reader.read(phrase, language, env.house.vocabulary))
        ]

    def _rules(self, ids: list[str] | None) -> list[Rule]:
        return [rule for rule in map(self._book.table.get, ids or ()) if rule]

    def _index(self, phrasing: Phrasing) -> _Index:
        if (index := self._indexes.get(phrasing)) is None:
            index = self._indexes[phrasing] = _Index()
            for rule in self._book.table:
                if rule.phrase and (words := phrasing.words(rule.phrase)):
                    index.exact.setdefault(_letters(words), []).append(rule.id)
                    for end in _ends(words):
                        index.near.setdefault(end, []).append(rule.id)
        return index


def _letters(words: tuple[str, ...]) -> str:
    """Join "movie time" as "movietime", but keep "1 2" from "12"."""
    return "".join(word if word.isalpha() else f" {word} " for word in words)


def _ends(words: tuple[str, ...]) -> list[tuple[int, str]]:
    return [(len(words), end) for end in sound_ends(words)]


def _differ(heard: Reading, phrase: Reading) -> bool:
    """Tell a sentence that names another room or device, or forbids. A slip may lose a name."""
    return (
        not {*heard.areas, *heard.entities} <= {*phrase.areas, *phrase.entities}
        or not heard.domains <= phrase.domains
        or (heard.gist.mood is Mood.PROHIBITION) != (phrase.gist.mood is Mood.PROHIBITION)
    )
