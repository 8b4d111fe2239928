"""A linear model that gives a sentence its reaction and its category.

Features that start with "@" are made of roles, so their weights serve every
language. The others are words, and refine the languages that were trained.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from .readings import Category, Cue, Reaction
from .term import Term

REACTIONS = tuple(Reaction)
CATEGORIES = tuple(Category)
COMMON = "common"
BIAS = "@"
MAX_WEIGHT = 127

_SKIPPED = frozenset({"filler", "hesitation", "polite"})
_OF_THE_HOUSE = frozenset({"name", "specific", "appliance"})
_JUDGEMENTS = frozenset({"good", "right", "bad", "wrong", "insult", "thanks"})
_NEGATED = _JUDGEMENTS | {"understand", "meant", "want", "answer", "tell"}
_CONTEXT = frozenset(
    {"you", "me", "wh", "that", "answer", "direction", "but", "task", "lookup", "chat"}
    | {"device", "room", "metric", "analysis", "unknown", "when", "greeting", "no"}
)
_PAIRED = _JUDGEMENTS | {"device", "metric", "wh", "you", "negation", "analysis"}
_NEGATION_REACH = 7
_SHORT = 7

type Weights = Mapping[str, bytes]


def features(terms: list[Term], cues: Iterable[Cue]) -> set[str]:
    """Return what the model sees of a sentence."""
    kept = [term for term in terms if not term.roles <= _SKIPPED] or terms
    roles = _effective_roles(kept)
    present = set().union(*roles)
    labels = ["^", *map(_label, roles), "$"]
    words = ["^", *map(_word, kept), "$"]
    unknown = labels.count("unknown")
    found = {BIAS, f"@length={min(len(kept), _SHORT)}", f"@unknown={min(unknown, 3)}"}
    found.update(words[1:-1], map("_".join, pairwise(words)))
    found.update([f"@{role}" for role in present], [f"@cue={cue}" for cue in cues])
    found.update([f"@{first}_{second}" for first, second in pairwise(labels)])
    context = present & _CONTEXT
    found.update([f"@{a}&{b}" for a in present & _PAIRED for b in context if a != b])
    return found


def _effective_roles(terms: list[Term]) -> list[frozenset[str]]:
    """Return each term's roles, with "good" turned to "not-good" after a negation."""
    result = []
    reach = 0
    for term in terms:
        roles = term.roles
        if "name" in roles or "appliance" in roles:
            roles = roles - _OF_THE_HOUSE or frozenset({"unknown"})
        if reach > 0 and (negated := roles & _NEGATED):
            roles = frozenset(f"not-{role}" for role in negated)
        reach = _NEGATION_REACH if "negation" in roles else reach - 1
        if "but" in roles:
            reach = 0
        result.append(roles)
    return result


@lru_cache(maxsize=512)
def _label(roles: frozenset[str]) -> str:
    return "+".join(sorted(roles))


def _word(term: Term) -> str:
    if term.area or "room" in term.roles:
        return "ROOM"
    return "NUMBER" if "number" in term.roles else term.form


class Classifier:
    """The weights of one language."""

    def __init__(self, common: Weights, own: Weights) -> None:
        """Combine the weights of all languages with a language's own."""
        self._weights = {**common, **own}

    def classify(self, found: set[str]) -> tuple[Reaction, Category]:
        """Return the likeliest reaction and category."""
        rows = filter(None, map(self._weights.get, found))
        scores = list(map(sum, zip(*rows, strict=True)))
        reactions, categories = scores[: len(REACTIONS)], scores[len(REACTIONS) :]
        return (
            REACTIONS[reactions.index(max(reactions))],
            CATEGORIES[categories.index(max(categories))],
        )


def parse_weights(lines: Iterable[str]) -> Weights:
    """Read a feature and its weights from each line."""
    rows = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    # A byte a weight saves memory, and an offset changes no winner.
    return {feature: bytes(int(w) + MAX_WEIGHT for w in weights) for feature, *weights in rows}
