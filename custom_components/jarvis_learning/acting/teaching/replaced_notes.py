"""Names the notes that a note or a rule has replaced."""

from collections.abc import Iterable

from ...features.knowledge.engine import Entry
from ...language.escaping import inert
from ..request import Request

_LONGEST_QUOTE = 500


def quote(note: Entry) -> str:
    """Return a note's text for a spoken reply."""
    return inert(note.text, _LONGEST_QUOTE).rstrip(".")


def say_replaced(request: Request, older: Iterable[Entry]) -> str:
    """Return the sentence that names them, which is empty if there are none."""
    text = "; ".join(map(quote, older))
    return text and request.env.phrases.say("notes.replaces", request.language, text=text)
