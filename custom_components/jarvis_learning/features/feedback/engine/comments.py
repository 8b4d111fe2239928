"""Reads a comment by the word lists."""

from dataclasses import dataclass
import re

from ....language import MixedLexicon, fold

_CLAUSE_END = re.compile(r"[,;:!?.](?:\s+|$)|\s[-–—]\s|\n")
_LINK = re.compile(r"https?://\S+|www\.\S+", re.IGNORECASE)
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


def read_comment(comment: str, reply: str, words: MixedLexicon) -> Comment:
    """Read a comment on a reply."""
    comment = comment[:_READ_LENGTH]
    folded = fold(comment)
    clauses = [fold(clause) for clause in _CLAUSE_END.split(_LINK.sub(" ", comment))]
    facts = [
        clause for clause in clauses if _states_fact(clause, fold(reply[:_READ_LENGTH]), words)
    ]
    announced = words.says("answer", folded) or words.says("denial", " ".join(clauses[:1]))
    valued = any(_names_value(clause, words) for clause in facts)
    return Comment(
        cues=frozenset(cue for cue in _CUES if any(words.says(cue, part) for part in clauses)),
        spam=_is_spam(comment, folded, words),
        states_fact=bool(facts),
        states_answer=bool(facts) and (announced or valued),
        misses_knowledge=words.says("ignorance", folded),
    )


def _states_fact(clause: str, reply: str, words: MixedLexicon) -> bool:
    said = clause.split()
    if not said or said[0] in words.listed("question"):
        return False
    if any(words.says(cue, clause) for cue in (*_CUES, "ignorance")):
        return False
    idle = (words.stop, words.weak, words.listed("negations"), words.listed("vague"))
    content = [
        w for w in said if words.stem(w) not in words.judging and not any(w in s for s in idle)
    ]
    if not (new := set(content) - set(reply.split())):
        return False
    if words.says("answer", clause):
        return True
    if said[0] in words.listed("addressing"):
        return False
    if any(words.stem(word) in words.judging for word in said):
        return _names_value(" ".join(new), words) or (len(new) > 1 and len(content) > 2)
    return len(said) > 1 or _names_value(clause, words)


def _names_value(clause: str, words: MixedLexicon) -> bool:
    return any(words.choice(word) in ("number", "weekday", "colour") for word in clause.split())


def _is_spam(comment: str, folded: str, words: MixedLexicon) -> bool:
    if words.says("spam", folded):
        return True
    said = fold(_LINK.sub(" ", comment)).split()
    if links := len(_LINK.findall(comment)):
        return links > 2 or not said or words.says("promotion", " ".join(said))
    return False
