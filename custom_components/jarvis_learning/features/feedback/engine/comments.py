"""Reads a comment by the word lists."""

from dataclasses import dataclass
import re

from ....language import fold
from ....language.wordbook import WORDBOOK, root

_CLAUSE_END = re.compile(r"[,;:!?.](?:\s+|$)|\s[-–—]\s|\n")
_LINK = re.compile(r"https?://\S+|www\.\S+", re.IGNORECASE)
_MASH = re.compile(r"[bcdfghjklmnpqrstvwxz]{9}|^[^aeiouy\d]{5,}$|^(.{1,3})\1{3,}$|asdf|qwer|hjkl")
_CUES = ("wrong_language", "feature_request", "outdated_data", "fault", "unclear_response")
_READ_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Comment:
    """What a comment says."""

    cues: frozenset[str]
    spam: bool
    states_fact: bool
    """A part of it says something about the world, and not only about the answer."""
    states_answer: bool
    """That part is put forward as the right answer, or names a value."""
    misses_knowledge: bool


def read_comment(comment: str, reply: str) -> Comment:
    """Read a comment on a reply."""
    comment = comment[:_READ_LENGTH]
    folded = fold(comment)
    clauses = [fold(clause) for clause in _CLAUSE_END.split(_LINK.sub(" ", comment))]
    facts = [clause for clause in clauses if _states_fact(clause, fold(reply[:_READ_LENGTH]))]
    announced = WORDBOOK.says("answer", folded) or WORDBOOK.says("denial", " ".join(clauses[:1]))
    valued = any(_names_value(clause) for clause in facts)
    return Comment(
        cues=frozenset(cue for cue in _CUES if any(WORDBOOK.says(cue, part) for part in clauses)),
        spam=_is_spam(comment, folded),
        states_fact=bool(facts),
        states_answer=bool(facts) and (announced or valued),
        misses_knowledge=WORDBOOK.says("ignorance", folded),
    )


def _states_fact(clause: str, reply: str) -> bool:
    words = clause.split()
    if not words or words[0] in WORDBOOK.question:
        return False
    if any(WORDBOOK.says(cue, clause) for cue in (*_CUES, "ignorance")):
        return False
    idle = (WORDBOOK.stop, WORDBOOK.weak, WORDBOOK.negations, WORDBOOK.vague)
    content = [
        w for w in words if root(w) not in WORDBOOK.judging and not any(w in s for s in idle)
    ]
    if not (new := set(content) - set(reply.split())):
        return False
    if WORDBOOK.says("answer", clause):
        return True
    if words[0] in WORDBOOK.addressing:
        return False
    if any(root(word) in WORDBOOK.judging for word in words):
        return _names_value(" ".join(new)) or (len(new) > 1 and len(content) > 2)
    return len(words) > 1 or _names_value(clause)


def _names_value(clause: str) -> bool:
    return any(WORDBOOK.choice(word) in ("number", "weekday", "colour") for word in clause.split())


def _is_spam(comment: str, folded: str) -> bool:
    if WORDBOOK.says("spam", folded):
        return True
    words = fold(_LINK.sub(" ", comment)).split()
    if links := len(_LINK.findall(comment)):
        return links > 2 or not words or WORDBOOK.says("promotion", " ".join(words))
    mashed = sum(word.isascii() and word.isalpha() and bool(_MASH.search(word)) for word in words)
    return 2 * mashed >= len(words) > 0 or (len(words) > 3 and len(set(words)) == 1)
