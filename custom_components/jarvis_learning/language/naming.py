"""Chooses among the names of one device or area."""

from collections.abc import Iterable, Sequence

from .lexicon import Lexicon
from .segments import segment, word_by_word
from .text import fold


def fitting_name(
    names: Sequence[str], said: Sequence[str], lexicon: Lexicon | None, known: Iterable[Lexicon]
) -> str:
    """Return the name in the latest sentence that has one, or else the first in this language."""
    if len(names) == 1:
        return names[0]
    for sentence in said:
        letters = fold(sentence).replace(" ", "")
        if spoken := [n for n in names if (key := fold(n).replace(" ", "")) and key in letters]:
            return max(spoken, key=len)
        if lexicon and (spoken := _inflected_in(sentence, names, lexicon)):
            return max(spoken, key=len)
    if lexicon is None:
        return names[0]
    shares = {name: _share(name, lexicon) for name in names}
    if shares[names[0]] == (most := max(shares.values())):
        return names[0]
    others = [other for other in known if other is not lexicon]

    def leaning(name: str) -> float:
        return shares[name] - max((_share(name, other) for other in others), default=0)

    # A nickname belongs to no language, and must not replace a name that is not foreign.
    if leaning(names[0]) >= 0:
        return names[0]
    best = (name for name in names if shares[name] == most)
    return max(best, key=lambda name: (_is_listed(name, lexicon), leaning(name)))


def _is_listed(name: str, lexicon: Lexicon) -> bool:
    """Tell a word of the language from one that only ends like one."""
    return fold(name) in lexicon.words


def _inflected_in(sentence: str, names: Sequence[str], lexicon: Lexicon) -> list[str]:
    """Return the names whose stems follow each other in a sentence. A synonym is another name."""

    def stems(text: str) -> str:
        terms = word_by_word(fold(text), lexicon)
        return "".join(lexicon.noun_stem(t.word) for t in terms if not t.links(after_a_link=True))

    said = stems(sentence)
    return [name for name in names if (own := stems(name)) and own in said]


def _share(name: str, lexicon: Lexicon) -> float:
    terms = segment(fold(name), lexicon)
    return sum("unknown" not in term.roles for term in terms) / (len(terms) or 1)
