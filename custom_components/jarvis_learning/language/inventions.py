"""Knows what speech-to-text makes of silence and noise."""

import re

from .lexicon import Lexicon

_LONGEST = 300
_NOTES = "\u2669-\u266c\U0001f3b5\U0001f3b6"
_SOUND = rf"\[[^\[\]]*+\]|\([^()]*+\)|\*++[^*]++\*++|<\|[^|]*+\|>|[{_NOTES}]"
_ONLY_SOUNDS = re.compile(rf"(?:[\s.,!-]*+(?:{_SOUND}))++[\s.,!-]*+")
_SUNG = re.compile(rf"\s*+[{_NOTES}]")


def is_invented(text: str, key: str, lexicon: Lexicon | None) -> bool:
    """Tell a sound's label, sung words, a subtitle credit and the end of a video."""
    if len(text) > _LONGEST:
        return False
    if _ONLY_SOUNDS.fullmatch(text) or _SUNG.match(text):
        return True
    return lexicon is not None and lexicon.matches("invented", key)
