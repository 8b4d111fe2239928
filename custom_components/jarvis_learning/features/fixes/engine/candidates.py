"""The words of a failed sentence that could be the missing alias."""

from collections.abc import Iterable, Iterator

from ....core.environment import Environment
from ....language import fold
from ....language.text import spoken_words
from .records import FailedRequest

_WORDS_BEFORE = 3
_WORDS_AFTER = 2
_LONGEST = 60
_SHORTEST_PART = 3


def alias_candidates(
    request: FailedRequest, hints: Iterable[str], env: Environment, *, for_area: bool
) -> list[str]:
    """Return the likeliest first. `hints` are the words that the built-in agent could not place."""
    names = [name for name in (request.name, *hints) if name]
    found = [*names]
    if for_area:
        found[:0] = [part for name in names for part in _rooms_in(name, request.language, env)]
    found += [wider for name in names[:1] for wider in _widened(name, request.text or "")]
    distinct: dict[str, str] = {}
    for words in found:
        distinct.setdefault(words.casefold(), words)
    return [words for words in distinct.values() if _may_be_a_name(words, request, env)]


def _widened(name: str, text: str) -> list[str]:
    """Return "Lampe am Sofa" and more for "Sofa", the shortest first."""
    words, core = spoken_words(text), fold(name).split()
    keys = fold(text).split()
    places = (at for at in range(len(keys)) if keys[at : at + len(core)] == core)
    if (start := next(places, None)) is None:
        return []
    spans = [
        words[max(start - before, 0) : start + len(core) + after]
        for before in range(_WORDS_BEFORE + 1)
        for after in range(_WORDS_AFTER + 1)
    ]
    return [" ".join(span) for span in sorted(spans, key=len)]


def _rooms_in(name: str, language: str, env: Environment) -> Iterator[str]:
    """Yield "snug" for "snug lights", and "Salon" for "Salonlicht"."""
    for cut in range(_SHORTEST_PART, len(name) - _SHORTEST_PART + 1):
        is_boundary = " " not in name or name[cut] == " "
        if is_boundary and _is_kind_of_device(name[cut:], language, env):
            yield name[:cut].strip(" -")


def _is_kind_of_device(words: str, language: str, env: Environment) -> bool:
    reading = env.reader.read(words, language, env.house.vocabulary)
    only_devices = all(kind == "device" for kind, _ in reading.gist.concepts)
    return bool(reading.domains) and only_devices and not (reading.entities or reading.areas)


def _may_be_a_name(words: str, request: FailedRequest, env: Environment) -> bool:
    """Refuse what would take other sentences away: "the light", "it", or a whole command."""
    if not 0 < len(words) <= _LONGEST or fold(words) == fold(request.text or ""):
        return False
    reading = env.reader.read(words, request.language, env.house.vocabulary)
    if request.name and fold(words) in fold(request.name):
        is_appliance = env.reader.names_appliance(words, request.language, env.house.vocabulary)
        return is_appliance or not _is_kind_of_device(words, request.language, env)
    if reading.direction or reading.value is not None or _starts_with_verb(words, request, env):
        return False
    own_words = any(kind == "word" for kind, _ in reading.gist.concepts)
    return bool(own_words or reading.entities or reading.areas or reading.language is None)


def _starts_with_verb(words: str, request: FailedRequest, env: Environment) -> bool:
    """Tell words that begin with the sentence's first, unless that is part of a name."""
    first = fold(words).partition(" ")[0]
    if first != fold(request.text or "").partition(" ")[0]:
        return False
    vocabulary = env.house.vocabulary
    rest = env.reader.read(words.partition(" ")[2], request.language, vocabulary)
    # Before a name that the house has, it is a misheard verb: "Schalter das Bürolicht".
    return (
        bool(rest.entities)
        or not env.reader.read(first, request.language, vocabulary).gist.concepts
    )
