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
    kind: str
    """What it gives one value for, of which there can be only one at a time."""
    value: str

    def rules_out(self, older: Stance) -> bool:
        """Tell whether the two cannot both hold."""
        is_rival = bool(self.matter) and (self.matter, self.kind) == (older.matter, older.kind)
        return is_rival and self.value != older.value


def stance_of(text: str, words: MixedLexicon) -> Stance | None:
    """Take apart a short wish for one setting of a device. For any other text it is a guess."""
    if len(text) > _LONGEST_STANCE:
        return None
    said = words_of(text)
    if any(not words.listed(name).isdisjoint(said) for name in ("negations", "besides")):
        return None
    if (place := _setting(said, words)) is None:
        return None
    kind, before = words.choice(said[place]) or "", said[:place]
    if kind == "number" and before and words.choice(before[-1]) == "state":
        before.pop()  # In "the heating on 20", it is a preposition.
    return Stance(_matter(before + said[place + 1 :], words), kind, words.stem(said[place]))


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


def _matter(said: list[str], words: MixedLexicon) -> frozenset[str]:
    idle = (words.stop, words.listed("liking"), ("%",))
    return frozenset(
        words.topic(word) or words.stem(word)
        for word in said
        if words.choice(word)
        or not any(
            word in group or word.removesuffix("s") in words.listed("liking") for group in idle
        )
    )
