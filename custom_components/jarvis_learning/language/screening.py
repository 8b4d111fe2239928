"""Tells at a glance that a sentence stands by itself, so that nobody waits for its reading."""

from .lexicon import Lexicon
from .readings import Cue
from .segments import segment
from .templates import frame
from .term import roles_in

_LEANS_ON_EARLIER = frozenset(
    {"no", "meant", "rather", "instead_of", "wrong", "negation", "other", "excess", "back", "that"}
)
_TAKES_BACK = (Cue.UNDO, Cue.ONLY_ASKED)
_REMEMBERED = 1024

# A household repeats itself, and core answers a known sentence from a cache. This keeps no words.
_verdicts: dict[tuple[int, str], bool] = {}


def may_refer_back(key: str, lexicon: Lexicon) -> bool:
    """Return False for a whole command or question. True says only that it needs reading."""
    known = (hash(key), lexicon.language)
    if known not in _verdicts:
        if len(_verdicts) >= _REMEMBERED:
            _verdicts.clear()
        _verdicts[known] = _may_refer_back(key, lexicon)
    return _verdicts[known]


def _may_refer_back(key: str, lexicon: Lexicon) -> bool:
    roles = roles_in(segment(key, lexicon))
    if roles & _LEANS_ON_EARLIER or not set(key.split()).isdisjoint(lexicon.lists.get("it", ())):
        return True
    if any(cue in lexicon.cues and lexicon.cues[cue].search(frame(key)) for cue in _TAKES_BACK):
        return True
    if "device" in roles:
        return roles.isdisjoint({"verb", "direction", "particle", "wh"})
    return bool(roles & {"number", "level"}) or roles.isdisjoint({"verb", "direction", "wh"})
