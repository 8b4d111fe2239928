"""Reads the reasons that a reply may give for having done nothing."""

import re

from .readings import ReplyReading
from .text import fold

_STATEMENT_END = re.compile(r"(?<=[.!?])\s+|\n+")
_ALREADY = re.compile(r"\b(already|bereits|schon (?!erledigt|dabei|unterwegs|passiert|geschehen))")
_REASSURANCE = re.compile(
    r"\b(no|not a|not to|dont|keine?) (problem|need|worries|worry|trouble|sorge|thema|ursache)\b"
    r"|\bno (more|sooner)\b|\bin no time\b"
)
_REFUSAL = re.compile(
    r"\b(sorry|unfortunately|afraid|apologi[sz]e|apologies|no|not|cannot|unable"
    r"|(ca|wo|do|does|did|is|are|could|have|has)nt"
    r"|leider|leid|entschuldigung|bedaure|nicht|kein\w*)\b"
)
_OFFERS_MORE = re.compile(
    r"\b(else|also|too|as well|be all|further|more help|help with|assist\w*"
    r"|das alles|wars|sonst|auch|weitere?\w*|noch (et)?was|noch \w+ (tun|helfen)|behilflich)\b"
)


def says_already(reply: ReplyReading) -> bool:
    """Tell "It is at 20% already"."""
    return bool(_ALREADY.search(reply.key))


def refuses(text: str) -> bool:
    """Tell a reply that opens with an apology or a denial."""
    opening = fold(_STATEMENT_END.split(text.strip(), maxsplit=1)[0])
    return bool(_REFUSAL.search(_REASSURANCE.sub("", opening)))


def asks_back(text: str, reply: ReplyReading) -> bool:
    """Tell a question that the deed waits for from "Timer set. Anything else?"."""
    if not reply.is_question:
        return False
    first, *rest = _STATEMENT_END.split(text.strip())
    questions = [fold(part) for part in rest if "?" in part]
    return "?" in first or not questions or not all(map(_OFFERS_MORE.search, questions))
