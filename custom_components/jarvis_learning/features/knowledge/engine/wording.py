"""What a short text is about, and whether it repeats or contradicts another."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b

from ....devices import DOMAINS
from ....language import MixedLexicon, words_of


def fingerprint(text: str) -> str:
    """Return a digest that ignores case, spacing and punctuation."""
    return blake2b(" ".join(words_of(text)).encode(), digest_size=8).hexdigest()


def subject_of(text: str, words: MixedLexicon) -> str | None:
    """Return the domain that a text mentions most."""
    counts = Counter(c for word in words_of(text) if (c := words.topic(word)) in DOMAINS)
    return counts.most_common(1)[0][0] if counts else None


@dataclass(frozen=True, slots=True)
class Stance:
    """A preference, taken apart: "I like 19 degrees at night" has a matter and the value 19."""

    matter: frozenset[str]
    kinds: frozenset[str]
    values: frozenset[str]
    negated: bool

    def settles(self, older: Stance) -> bool:
        """Tell whether this says the same as an older preference, or rules it out."""
        if self.matter != older.matter or not (self.matter or self.values):
            return False
        if self.negated or older.negated:
            return self.values == older.values
        return self.kinds == older.kinds


def stance_of(text: str, words: MixedLexicon) -> Stance:
    """Take a preference apart."""
    said = words_of(text)
    negated = not words.listed("negations").isdisjoint(said)
    if named := _favourite(said, words):
        return Stance(named[0], frozenset({"favourite"}), named[1], negated)
    kinds = {word: kind for word in said if (kind := words.choice(word))}
    if "number" in kinds.values():
        # Beside a number, "on" is a preposition and "on Monday" says when.
        kinds = {word: kind for word, kind in kinds.items() if kind not in ("state", "weekday")}
    elif len(set(kinds.values())) > 1:
        kinds = {word: kind for word, kind in kinds.items() if kind != "weekday"}
    matter = _matter([word for word in said if word not in kinds], words)
    return Stance(matter, frozenset(kinds.values()), frozenset(map(words.stem, kinds)), negated)


def _favourite(
    said: list[str], words: MixedLexicon
) -> tuple[frozenset[str], frozenset[str]] | None:
    """Split "my favourite station is X", which has one answer, at its verb."""
    favourite = tuple(words.listed("favourite"))
    verb = next((n for n, word in enumerate(said) if word in words.listed("copulas")), None)
    if verb is None or not any(word.startswith(favourite) for word in said[:verb]):
        return None
    if verb == len(said) - 1:  # "... dass meine Lieblingsfarbe blau ist"
        verb = 1 + next(n for n, word in enumerate(said) if word.startswith(favourite))
    return _matter([w for w in said[:verb] if w not in favourite], words), _matter(
        said[verb:], words
    )


def _matter(said: list[str], words: MixedLexicon) -> frozenset[str]:
    idle = (words.stop, words.weak, words.listed("liking"), words.listed("negations"), ("%",))
    return frozenset(
        words.topic(word) or words.stem(word)
        for word in said
        if not any(
            word in group or word.removesuffix("s") in words.listed("liking") for group in idle
        )
    )
