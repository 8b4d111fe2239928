"""Reads the reasons that a reply may give for having done nothing."""

from dataclasses import replace
import re

from .assist_errors import find_error
from .assist_grammar import loaded_grammars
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
    if error := find_error(text, (e for grammar in loaded_grammars() for e in grammar.errors)):
        name = _without_article(error.unknown_name, words) if error.unknown_name else None
        reply = replace(reply, is_fallback=True, unknown_name=name, claims_done=False)
    return replace(
        reply,
        says_already=says("already", reply.key),
        refuses=says("refusal", fold(first)),
        asks_back=reply.is_question and ("?" in first or not offers or not all(offers)),
    )


def _without_article(name: str, words: MixedLexicon) -> str:
    first, _, rest = name.partition(" ")
    meanings = (lexicon.words.get(fold(first)) for lexicon in words.lexicons.values())
    return rest if rest and any(m and "article" in m.roles for m in meanings) else name
