"""The way in: reads sentences and replies in the languages that are loaded."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..core.preference import Preference
from .corrections import find_correction
from .excuses import with_excuses
from .follow_up_words import may_follow_up
from .follow_ups import read_follow_up
from .inventions import is_invented
from .lexicon import Lexicon
from .loaded import LOADED, Languages
from .loading import load_languages
from .mixed import MixedLexicon
from .naming import fitting_name
from .readings import NamedArea, NamedEntity, Reading, ReplyReading
from .rephrases import is_rephrase, similarity
from .replies import read_reply
from .screening import may_refer_back
from .sentence import ends_in_question_mark, parse
from .text import fold
from .utterances import read_utterance
from .vocabulary import Vocabulary

_LAST_WORDS = 200


class Reader:
    """Reads sentences and replies. It keeps nothing of them."""

    def __init__(self, languages: Languages) -> None:
        """Read in these languages, and in those that join them."""
        self._languages = languages

    @property
    def words(self) -> MixedLexicon:
        """The words of all of its languages."""
        return self._languages.words

    def vocabulary(self, areas: Iterable[NamedArea], entities: Iterable[NamedEntity]) -> Vocabulary:
        """Index a house's names. This is slow in a large house."""
        return Vocabulary(areas, entities, self.words.lexicons.values())

    def supports(self, language: str | None) -> bool:
        """Return whether the language can be read, whatever its region."""
        return self._lexicon(language) is not None

    @property
    def languages(self) -> list[str]:
        """The codes of the languages that can be read."""
        return list(self._languages.by_code)

    def may_refer_back(self, text: str, language: str | None) -> bool:
        """Tell, far quicker than by reading it, whether a sentence may be about the last action."""
        if (known := self._languages.get(language)) is None:
            return False
        key = fold(text)
        return may_follow_up(key, known.follow_ups) or may_refer_back(key, known.lexicon)

    def read(self, text: str, language: str | None, vocabulary: Vocabulary) -> Reading:
        """Read what a person said."""
        if (known := self._languages.get(language)) is None:
            key = fold(text)
            return Reading(language=None, key=key, invented=is_invented(text, key, None))
        lexicon = known.lexicon
        sentence = parse(text, lexicon, vocabulary)
        if is_invented(text, sentence.key, lexicon):
            return Reading(language=lexicon.language, key=sentence.key, invented=True)
        reading = read_utterance(sentence, lexicon, known.classifier)
        follow_up = read_follow_up(sentence, known.follow_ups, vocabulary)
        if follow_up and follow_up.step and follow_up.step.size is not None:
            reading = replace(reading, alternative=None)  # "Tio procent till" is no value.
        return replace(reading, follow_up=follow_up) if follow_up else reading

    def fitting_name(self, names: Sequence[str], said: Sequence[str], language: str) -> str:
        """Return the name that was said, or else one in the language of the request."""
        return fitting_name(names, said, self._lexicon(language), self.words.lexicons.values())

    def read_reply(self, text: str, language: str | None, vocabulary: Vocabulary) -> ReplyReading:
        """Read what an assistant answered."""
        if (lexicon := self._lexicon(language)) is None:
            reply = ReplyReading(key=fold(text), is_question=ends_in_question_mark(text))
        else:
            reply = read_reply(text, lexicon, vocabulary)
        return with_excuses(reply, text, self.words)

    def is_courtesy(self, reply: str, language: str | None) -> bool:
        """Tell a reply that ends in "Anything else?" from one that needs an answer."""
        lexicon = self._lexicon(language)
        return lexicon is not None and lexicon.matches("courtesy", fold(reply[-_LAST_WORDS:]))

    def names_appliance(self, text: str, language: str | None, vocabulary: Vocabulary) -> bool:
        """Tell a word for one thing, such as "kettle", from one for a kind, such as "light"."""
        if (lexicon := self._lexicon(language)) is None:
            return False
        return any("appliance" in term.roles for term in parse(text, lexicon, vocabulary).terms)

    def correction(
        self,
        previous: Reading | None,
        current: Reading,
        vocabulary: Vocabulary,
        *,
        acted_on: Sequence[str] = (),
    ) -> Preference | None:
        """Return what the current sentence puts right.

        `acted_on` holds the entities that the previous turn really acted on.
        """
        return find_correction(previous, current, vocabulary, acted_on)

    def similarity(self, a: Reading, b: Reading) -> float:
        """Return how far a later sentence `b` asks for the same as `a`, from 0 to 1."""
        return similarity(a, b)

    def is_rephrase(self, previous: Reading, current: Reading, threshold: float = 0.6) -> bool:
        """Return whether the current sentence asks for the previous one again."""
        return is_rephrase(previous, current, threshold)

    def _lexicon(self, language: str | None) -> Lexicon | None:
        return known.lexicon if (known := self._languages.get(language)) else None


def load_reader() -> Reader:
    """Return a reader, with the languages that are always there. This blocks."""
    load_languages()
    return Reader(LOADED)
