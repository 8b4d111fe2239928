"""What a short text is about, and whether it repeats or contradicts another."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b

from ....language.wordbook import WORDBOOK, root, words_of

__all__ = ["DOMAINS", "WORDBOOK", "fingerprint", "overlap", "stance_of", "subject_of", "words_of"]

DOMAINS = (
    "light",
    "climate",
    "cover",
    "fan",
    "switch",
    "lock",
    "media_player",
    "vacuum",
    "humidifier",
    "water_heater",
    "lawn_mower",
)
"""The domains that have a profile, and that a text can be tagged with."""


def fingerprint(text: str) -> str:
    """Return a digest that ignores case, spacing and punctuation."""
    return blake2b(" ".join(words_of(text)).encode(), digest_size=8).hexdigest()


def subject_of(text: str) -> str | None:
    """Return the domain that a text mentions most."""
    counts = Counter(c for word in words_of(text) if (c := WORDBOOK.concept(word)) in DOMAINS)
    return counts.most_common(1)[0][0] if counts else None


def overlap(first: frozenset[str], second: frozenset[str]) -> float:
    """Return how alike two sets of terms are, from 0 to 1."""
    return 2 * len(first & second) / (len(first) + len(second)) if first and second else 0.0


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


def stance_of(text: str) -> Stance:
    """Take a preference apart."""
    words = words_of(text)
    negated = not WORDBOOK.negations.isdisjoint(words)
    if named := _favourite(words):
        return Stance(named[0], frozenset({"favourite"}), named[1], negated)
    kinds = {word: kind for word in words if (kind := WORDBOOK.choice(word))}
    if "number" in kinds.values():
        # Beside a number, "on" is a preposition and "on Monday" says when.
        kinds = {word: kind for word, kind in kinds.items() if kind not in ("state", "weekday")}
    elif len(set(kinds.values())) > 1:
        kinds = {word: kind for word, kind in kinds.items() if kind != "weekday"}
    matter = _matter([word for word in words if word not in kinds])
    return Stance(matter, frozenset(kinds.values()), frozenset(map(root, kinds)), negated)


def _favourite(words: list[str]) -> tuple[frozenset[str], frozenset[str]] | None:
    """Split "my favourite station is X", which has one answer, at its verb."""
    verb = next((n for n, word in enumerate(words) if word in WORDBOOK.copulas), None)
    if verb is None or not any(word.startswith(WORDBOOK.favourite) for word in words[:verb]):
        return None
    if verb == len(words) - 1:  # "... dass meine Lieblingsfarbe blau ist"
        verb = 1 + next(n for n, word in enumerate(words) if word.startswith(WORDBOOK.favourite))
    return _matter([w for w in words[:verb] if w not in WORDBOOK.favourite]), _matter(words[verb:])


def _matter(words: list[str]) -> frozenset[str]:
    book = WORDBOOK
    idle = (book.stop, book.weak, book.liking, book.negations, ("%",))
    return frozenset(
        book.concept(word) or root(word)
        for word in words
        if not any(word in group or word.removesuffix("s") in book.liking for group in idle)
    )
