"""Concludes what an assistant's reply says."""

from itertools import accumulate, pairwise
import re

from .directions import read_direction
from .lexicon import Lexicon
from .readings import Direction, ReplyReading
from .sentence import Sentence, parse
from .templates import captured_words, frame
from .text import spoken_words
from .vocabulary import Vocabulary

# A reply gives up at its start; later on, "I can't" is a story's or a caveat's.
_OPENING = 240
_SHORT = 14
_STATEMENT_END = re.compile(r"[.!?]\s|\n")


def read_reply(text: str, lexicon: Lexicon, vocabulary: Vocabulary) -> ReplyReading:
    """Return the reading of a reply."""
    sentence = parse(text, lexicon, vocabulary)
    framed, patterns = frame(sentence.key), lexicon.replies
    missing = patterns["unknown_name"].search(framed, 0, _OPENING)
    gives_up = missing or patterns["fallback"].search(framed, 0, _OPENING)
    done = patterns["done"].search(framed)
    hedge = patterns["not_done"].search(framed)
    # "Turned it on. Shall I also ...?" claims; "Shall I have it turned on?" does not.
    claims = done is not None and not gives_up and not (hedge and hedge.start() + 1 < done.end())
    return ReplyReading(
        key=sentence.key,
        is_question=sentence.has_question_mark
        or bool("?" in text and patterns["asks"].search(framed)),
        is_fallback=bool(gives_up),
        unknown_name=_name(sentence, captured_words(missing)) if missing else None,
        claims_done=claims and _is_about_the_home(sentence),
        direction=_first_direction(text, sentence, lexicon),
        entities=sentence.entities,
        areas=sentence.areas,
    )


def _is_about_the_home(sentence: Sentence) -> bool:
    """Tell "the gate was opened" from "the museum was opened in 1902"."""
    if sentence.roles & {"device", "room", "attribute", "name", "task", "unit"}:
        return True
    return "number" not in sentence.roles and len(sentence.terms) <= _SHORT


def _name(sentence: Sentence, words: slice) -> str | None:
    """Return the words without their article, unless they are "a device that ..."."""
    terms = [term for term in sentence.terms if words.start <= term.start < words.stop]
    if len(terms) > 1 and "article" in terms[0].roles:
        del terms[0]
    if not terms or any("that" in term.roles for term in terms[1:]):
        return None
    return " ".join(sentence.spoken[terms[0].start : words.stop])


def _first_direction(text: str, sentence: Sentence, lexicon: Lexicon) -> Direction | None:
    """Return the direction of the first statement that has one."""
    lengths = (len(spoken_words(part)) for part in _STATEMENT_END.split(text[:_OPENING]))
    for start, end in pairwise(accumulate(lengths, initial=0)):
        terms = [term for term in sentence.terms[:_OPENING] if start <= term.start < end]
        if direction := read_direction(terms, lexicon):
            return direction
    return None
