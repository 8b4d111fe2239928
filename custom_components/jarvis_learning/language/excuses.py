"""Reads the reasons that a reply may give for having done nothing."""

from dataclasses import replace
import re

from .mixed import MixedLexicon
from .readings import ReplyReading
from .text import fold

_STATEMENT_END = re.compile(r"(?<=[.!?])\s+|\n+")


def with_excuses(reply: ReplyReading, text: str, words: MixedLexicon) -> ReplyReading:
    """Add the reasons. A model that gives up often falls into another language."""
    first, *rest = _STATEMENT_END.split(text.strip())

    def says(reason: str, key: str) -> bool:
        return words.says(reason, key) and words.says(reason, words.without("reassurance", key))

    offers = [words.says("offers_more", fold(part)) for part in rest if "?" in part]
    return replace(
        reply,
        says_already=says("already", reply.key),
        refuses=says("refusal", fold(first)),
        asks_back=reply.is_question and ("?" in first or not offers or not all(offers)),
    )
