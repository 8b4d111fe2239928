"""What a short text is about, and which setting it states."""

from collections import Counter
from dataclasses import dataclass

from ....devices import DOMAINS
from ....language import MixedLexicon, words_of

_LONGEST_STANCE = 120
_SETTINGS = ("number", "state", "warmth", "brightness")


def subject_of(text: str, words: MixedLexicon) -> str | None:
    """Return the domain that a text mentions most."""
    counts = Counter(c for word in words_of(text) if (c := words.topic(word)) in DOMAINS)
    return counts.most_common(1)[0][0] if counts else None


@dataclass(frozen=True, slots=True)
class Stance:
    """A preference, taken apart: "I like 19 degrees at night" has a matter and the value 19."""

    matter: frozenset[str]
    kind: str | None = None
    """What it gives one value for, of which there can be only one at a time."""
    value: frozenset[str] = frozenset()
    negated: bool = False

    def rules_out(self, older: Stance) -> bool:
        """Tell whether the two cannot both hold."""
        if not self.matter or (self.matter, self.kind) != (older.matter, older.kind):
            return False
        if self.value == older.value:
            return self.negated != older.negated
        return not (self.negated or older.negated)


def stance_of(text: str, words: MixedLexicon) -> Stance | None:
    """Take a short preference apart. Whatever is not a clear setting counts as its matter."""
    if len(text) > _LONGEST_STANCE:
        return None
    said = words_of(text)
    negated = not words.listed("negations").isdisjoint(said)
    if named := _favourite(said, words):
        return Stance(named[0], "favourite", named[1], negated)
    if (place := _setting(said, words)) is None:
        return Stance(_matter(said, words), negated=negated)
    kind, value = words.choice(said[place]), frozenset({words.stem(said[place])})
    before = said[:place]
    if kind == "number" and before and words.choice(before[-1]) == "state":
        before.pop()  # In "the heating on 20", it is a preposition.
    return Stance(_matter(before + said[place + 1 :], words), kind, value, negated)


def _setting(said: list[str], words: MixedLexicon) -> int | None:
    """Return the place of the one value for a device. Tablets and wine are no settings."""
    domains = {topic for word in said if (topic := words.topic(word)) in DOMAINS}
    kinds = {n: kind for n, word in enumerate(said) if (kind := words.choice(word)) in _SETTINGS}
    if not domains:
        return None
    numbers = [n for n, kind in kinds.items() if kind == "number"]
    if len(numbers) != 1:
        return next(iter(kinds)) if len(kinds) == 1 else None
    (place,) = numbers
    after = said[place + 1 : place + 2]
    has_unit = any(words.is_unit(word, unit) for word in after for unit in ("percent", "degrees"))
    # A bare number may be a time: "the light on at 7".
    is_temperature = domains == {"climate"} and kinds.keys() <= {place - 1, place} and not after
    return place if has_unit or is_temperature else None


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
    idle = (words.stop, words.listed("liking"), words.listed("negations"), ("%",))
    return frozenset(
        words.topic(word) or words.stem(word)
        for word in said
        if words.choice(word)
        or not any(
            word in group or word.removesuffix("s") in words.listed("liking") for group in idle
        )
    )
