"""Reads a comment by the word lists, beside the turn that it is about."""

from dataclasses import dataclass
import re

from ....devices import DOMAINS
from ....language import MixedLexicon, fold, words_of
from ....language.folders import base_language
from ....language.follow_up_words import roles_of
from .records import Feedback

_CLAUSE_END = re.compile(r"[,;:!?.](?:\s+|$)|\s[-–—]\s|\n")
_LINK = re.compile(r"https?://\S+|www\.\S+", re.IGNORECASE)
_CUES = ("wrong_language", "feature_request", "outdated_data", "fault", "unclear_response")
_READ_LENGTH = 2000
_MOST_CLAUSES = 12
_LONGEST_PHRASE = 3


@dataclass(frozen=True, slots=True)
class Comment:
    """What a comment says."""

    cues: frozenset[str]
    spam: bool
    states_answer: bool
    """A part of it says what is right, and not only that the answer was bad."""
    insists: bool
    """That part is put forward as the right answer, or names a value."""
    misses_knowledge: bool


def clauses_of(comment: str) -> list[str]:
    """Return the first parts of a comment, as they were written."""
    parts = _CLAUSE_END.split(_LINK.sub(" ", comment[:_READ_LENGTH]))
    return [part for part in parts if fold(part)][:_MOST_CLAUSES]


def language_of(feedback: Feedback, words: MixedLexicon) -> str:
    """Return the language that knows most of a comment's words, and in doubt the turn's."""
    said, turn = words_of((feedback.comment or "")[:_READ_LENGTH]), base_language(feedback.language)
    known = {code: sum(w in one.words for w in said) for code, one in words.lexicons.items()}
    return max(known, key=lambda code: (known[code], code == turn))


def read_comment(feedback: Feedback, words: MixedLexicon) -> Comment:
    """Read the comment of a rating."""
    return _Reading(feedback, words).comment()


class _Reading:
    """Each method takes one folded clause."""

    def __init__(self, feedback: Feedback, words: MixedLexicon) -> None:
        self._feedback = feedback
        self._words = words
        self._text = (feedback.comment or "")[:_READ_LENGTH]
        self._asked = words.terms(feedback.text)
        self._replied = set(words_of(feedback.reply or ""))
        self._lexicon = words.lexicons[language_of(feedback, words)]

    def comment(self) -> Comment:
        words, feedback, folded = self._words, self._feedback, fold(self._text)
        clauses = [fold(clause) for clause in clauses_of(self._text)]
        cues = [self._cues(clause) for clause in clauses]
        facts = [c for c, own in zip(clauses, cues, strict=True) if not own and self._is_fact(c)]
        announced = words.says("answer", folded)
        denies = words.says("denial", " ".join(clauses[:1]))
        contrasts = any(map(self._rules_out, clauses))
        insists = bool(facts) and (announced or denies or any(map(self._names_value, facts)))
        stated = insists or any(
            (contrasts and not self._rules_out(fact)) or self._reads_as_answer(fact)
            for fact in facts
        )
        if feedback.acted:  # What is said about an action is a correction, and makes rules.
            is_a_wish = feedback.said_in or any(map(self._names_value, facts))
            insists = stated = stated and announced and not is_a_wish
        return Comment(
            cues=frozenset().union(*cues),
            spam=self._is_spam(facts, corrects=announced or denies),
            states_answer=stated,
            insists=insists,
            misses_knowledge=words.says("ignorance", folded),
        )

    def _cues(self, clause: str) -> set[str]:
        cues = {cue for cue in _CUES if self._words.says(cue, clause)}
        if "wrong_language" in cues and self._is_about_another(clause):
            cues.remove("wrong_language")
        return cues or ({"fault"} if self._device_failed(clause) else set())

    def _is_about_another(self, clause: str) -> bool:
        """Tell "she speaks German" from "speak German" and "that was German"."""
        words = self._words
        rest = words.without("wrong_language", clause).split()
        if (
            not rest
            or clause.split(maxsplit=1)[0] != rest[0]
            or rest[0] in words.listed("question")
        ):
            return False
        if any(map(self._judges, rest)) or self._has(" ".join(rest), "you", "me", "polite"):
            return False
        if words.terms(" ".join(rest)) & self._asked:
            return True
        has_subject = rest[0] in words.stop and not self._has(rest[0], "that", "aux")
        return has_subject and not self._has(rest[0], "preposition", "filler", "no", "negation")

    def _device_failed(self, clause: str) -> bool:
        """Tell "the light did not come on": a device, and what it did not do."""
        words, (first, *rest) = self._words, clause.split()
        if not rest or self._has(first, "me", "no", "negation") or self._is_about_a_level(clause):
            return False
        if self._has(clause, "want", "meant") or any(map(self._judges, rest)):
            return False
        # "The lamp is still off" needs no "not" after a command.
        verbs = words.listed("copulas") if self._feedback.acted else frozenset()
        denials = [n for n, word in enumerate(rest) if self._has(word, "negation")]
        if not (places := denials or [n for n, word in enumerate(rest) if word in verbs]):
            return False
        has_state = words.choice(rest[-1]) == "state"
        is_subject = any(words.topic(word) in DOMAINS for word in (first, *rest[: places[0]]))
        if self._feedback.acted and denials:
            return has_state or is_subject
        return has_state and is_subject

    def _is_about_a_level(self, clause: str) -> bool:
        """Tell "too bright", "not warm enough" and "louder than before"."""
        compares = not roles_of(clause.split()).isdisjoint({"comparative", "enough"})
        return compares or self._has(clause, "excess")

    def _is_fact(self, clause: str) -> bool:
        """Tell what says something new about the world, and not only about the answer."""
        words, said = self._words, clause.split()
        if said[0] in words.listed("question") or words.says("ignorance", clause):
            return False
        content = self._content(clause)
        if not (new := set(content) - self._replied) or self._is_about_a_level(clause):
            return False
        if self._is_about_the_delay(said) or self._tells_only_of_a_change(said):
            return False
        if words.says("answer", clause):
            return True
        if said[0] in words.listed("addressing") or (
            self._has(said[0], "verb") and not self._names_value(clause)
        ):
            return False
        if any(map(self._judges, said)):
            if self._has(said[0], "me"):  # "I asked three times."
                return False
            return self._names_value(" ".join(new)) or (len(new) > 1 and len(content) > 2)
        return self._names_value(clause) or (len(said) > 1 and not self._has(clause, "bad"))

    def _is_about_the_delay(self, said: list[str]) -> bool:
        """Tell "that took 5 minutes", unless the turn itself was about such a time."""
        turn = {*words_of(self._feedback.text or ""), *self._replied}
        return bool(self._words.listed("delay").intersection(said) - turn)

    def _tells_only_of_a_change(self, said: list[str]) -> bool:
        """Tell "he has a new address" from "his new address is ..." and "he moved to Rome"."""
        changed, copulas = self._words.listed("changed"), self._words.listed("copulas")
        first = next((n for n, word in enumerate(said) if word in changed), None)
        if first is None:
            return False
        links = (
            n
            for n, word in enumerate(said)
            if (n > first and word in copulas) or self._has(word, "preposition")
        )
        told = self._content(" ".join(said[next(links, len(said)) + 1 :]))
        is_news = any(self._words.terms(word) - self._asked for word in set(told) - changed)
        return not (is_news or self._names_value(" ".join(said[first + 1 :])))

    def _reads_as_answer(self, clause: str) -> bool:
        """Tell a statement that nothing announces. "The voice is creepy" says too little."""
        words, said = self._words, clause.split()
        if self._has(clause, "negation", "you") or any(map(self._judges, said)):
            return False
        if words.terms(clause) & self._asked:
            return len(self._content(clause)) > 1
        opening = next((w for w in said if not self._has(w, "that", "aux", "filler")), "")
        if self._asked and self._has(opening, "preposition", "away"):  # "It is in the shed."
            return True
        return len(self._content(clause)) > 2 and not words.listed("copulas").isdisjoint(said)

    def _rules_out(self, clause: str) -> bool:
        """Tell the second half of "it is Canberra, not Sydney"."""
        first, *rest = clause.split()
        is_a_verdict = any(map(self._judges, rest)) or self._has(clause, "good", "bad", "excess")
        return self._has(first, "negation") and len(self._content(clause)) == 1 and not is_a_verdict

    def _is_spam(self, facts: list[str], *, corrects: bool) -> bool:
        """Tell advertising from a statement that has one of its words, or a turn about them."""
        words, links = self._words, len(_LINK.findall(self._text))
        said = fold(_LINK.sub(" ", self._text))
        if not words.says("spam", said):
            return bool(links) and (links > 2 or not said or words.says("promotion", said))
        if links:
            return True
        turn = fold(f"{self._feedback.text or ''} {self._feedback.reply or ''}")
        states = any(
            words.says("spam", fact) and not words.listed("copulas").isdisjoint(fact.split())
            for fact in facts
        )
        return not (states or (corrects and facts) or words.says("spam", turn))

    def _content(self, clause: str) -> list[str]:
        words = self._words
        idle = (words.stop, words.weak, words.listed("negations"), words.listed("vague"))
        return [w for w in clause.split() if not (self._judges(w) or any(w in s for s in idle))]

    def _judges(self, word: str) -> bool:
        return self._words.stem(word) in self._words.judging

    def _names_value(self, clause: str) -> bool:
        kinds = map(self._words.choice, self._content(clause))
        return any(kind in ("number", "weekday", "colour") for kind in kinds)

    def _has(self, clause: str, *roles: str) -> bool:
        """Tell whether a word or phrase has one of these roles in the comment's language."""
        said, known = clause.split(), self._lexicon.words
        phrases = (
            " ".join(said[start : start + size])
            for start in range(len(said))
            for size in range(1, _LONGEST_PHRASE + 1)
        )
        return any(p in known and not known[p].roles.isdisjoint(roles) for p in phrases)
