"""Reads what a sentence teaches or asks about learning, by the templates in `teaching.toml`.

The templates match whole sentences: one word too many, and it is talk among people.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
import re
from typing import Any

from .loaded import LOADED
from .text import fold

_LONGEST_SENTENCE = 200
_TOKEN = re.compile(r"<\w+>|\{\w+\}|\.\.\.|[()\[\]|*]|[^\s()\[\]|*<{]+")
_WORDS = "(?:[^ ]++ )+?"
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "*": "*", "...": _WORDS}
_SOUGHT: tuple[str, ...] = ("always", "lasting", "idiom", "here", "everywhere", "padding", "verb")
_SOUGHT += ("to_a_person", "statement", "demonstrative")
_LONGEST_PLACE = 3


class Act(StrEnum):
    """What a sentence does. Each is a key under `remarks` or `forms`."""

    YES = "yes"
    NO = "no"
    ALWAYS = "always"
    ONCE = "once"
    FORGET = "forget"
    TAKE_BACK = "take_back"
    """Words such as "never mind", which end what was just taught, but not what was just used."""
    WHY = "why"
    LEARNED = "learned"
    WRONG = "wrong"
    ORDER = "order"
    """Always use 20 percent. It is ours even if no rule comes of it."""
    WISH = "wish"
    """The light should always be at 20 percent."""
    MEANS = "means"
    NAME = "name"


@dataclass(frozen=True, slots=True, kw_only=True)
class Teaching:
    """A sentence taken apart. All words are folded."""

    act: Act
    plain: bool = False
    """Its words leave no doubt that it is meant for us, whatever came before."""
    noted: bool = False
    """It began with "remember"."""
    periods: frozenset[str] = frozenset()
    here: bool = False
    everywhere: bool = False
    place: str = ""
    """Where the speaker will be: "when I am in the kitchen"."""
    what: str = ""
    meant: str = ""

    def halves(self) -> list[tuple[str, str]]:
        """Return `what` and `meant`, or every way to cut `what` in two if nothing parts them."""
        if self.meant:
            return [(self.what, self.meant)]
        words = self.what.split()
        return [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]


class TeachingWords:
    """One language's templates. They match folded words that each end in a space."""

    def __init__(self, language: str, data: Mapping[str, Any]) -> None:
        """Compile the templates."""
        self.language = language
        self._parts: Mapping[str, str] = data["parts"]
        self.order: str = data["order"]
        """The verb that makes a command of "the light 20 percent"."""
        remarks = "|".join(f"(?P<{act}>{self._regex(t)})" for act, t in data["remarks"].items())
        lead, tail = self._regex("<lead>*"), self._regex("<tail>*")
        self._remarks = re.compile(f"{lead}(?:{remarks}){tail}")
        self._cues = frozenset(fold(data["cues"]).split())
        self._core = re.compile(f"{lead}(?P<noted>{self._regex('<remember>')})?({_WORDS}){tail}")
        self._whole = {name: re.compile(self._regex(t)) for name, t in data["wholes"].items()}
        self._sought = {name: self._anywhere(f"<{name}>") for name in _SOUGHT}
        # Nothing marks the end of a room's name, so each length is tried.
        asked_in = self._anywhere("<asked_in>").pattern
        self._asked_in = [
            re.compile(asked_in.replace(_WORDS, f"(?:[^ ]++ ){{{length}}}"))
            for length in range(_LONGEST_PLACE, 0, -1)
        ]
        self._periods = [(key.split("_"), self._anywhere(t)) for key, t in data["periods"].items()]
        self._forms = [
            (Act(f["act"]), f.get("needs"), f.get("what", ""), re.compile(self._regex(f["words"])))
            for f in data["forms"]
        ]

    def remark(self, key: str) -> Act | None:
        """Return what a folded sentence does, if it only points at what came before."""
        found = self._remarks.fullmatch(f"{key} ")
        return Act(found.lastgroup) if found and found.lastgroup else None

    def may_read(self, key: str) -> bool:
        """Tell at a glance whether a folded sentence may be about learning."""
        if len(key) > _LONGEST_SENTENCE:
            return False
        return not self._cues.isdisjoint(key.split()) or self.remark(key) is not None

    def read(self, key: str) -> Iterator[Teaching]:
        """Yield the ways to take a folded sentence. Only the house can tell which is right."""
        if not self.may_read(key):
            return
        if act := self.remark(key):
            yield Teaching(act=act, plain=self.has("explicit", key))
        elif core := self._core.fullmatch(f"{key} "):
            yield from self._statements(core[2], noted=bool(core["noted"]))

    def has(self, name: str, key: str) -> bool:
        """Tell whether folded words are, as a whole, one of the `wholes`."""
        return bool(self._whole[name].fullmatch(f"{key} "))

    def holds(self, name: str, key: str) -> bool:
        """Tell whether one of the `parts` occurs in folded words."""
        return bool(self._sought[name].search(f"{key} "))

    def without_padding(self, key: str) -> str:
        """Return the words that a command would have too."""
        return self.without("padding", key)

    def without(self, name: str, key: str) -> str:
        """Return folded words without one of the `parts`."""
        return self._sought[name].sub("", f"{key} ").strip()

    def _statements(self, words: str, *, noted: bool) -> Iterator[Teaching]:
        if self.has("asks_why", words.strip()):
            yield Teaching(
                act=Act.WHY, what=words.strip(), plain=self.has("asks_us", words.strip())
            )
            return
        if self._sought["idiom"].search(words):
            return
        said = Teaching(act=Act.WISH, noted=noted)
        places = [found for pattern in self._asked_in if (found := pattern.search(words))]
        for found in places:
            placed = replace(said, place=found["place"].strip())
            yield from self._by_form(placed, words.replace(found[0], "", 1))
        if not places:
            yield from self._by_form(said, words)

    def _by_form(self, said: Teaching, words: str) -> Iterator[Teaching]:
        noted = said.noted
        for periods, pattern in self._periods:
            words, count = pattern.subn("", words)
            said = replace(said, periods=said.periods.union(periods if count else ()))
        found: dict[str, bool] = {}
        for name in ("lasting", "always", "everywhere", "here"):
            words, count = self._sought[name].subn("", words)
            found[name] = bool(count)
        said = replace(said, here=found["here"], everywhere=found["everywhere"])
        marked = found["lasting"] or found["always"]
        has = {None: True, "note": noted, "intent": noted or found["lasting"]}
        has["mark"] = noted or marked
        has["setting"] = has["mark"] or said.here or bool(said.place)
        for act, needs, implied, pattern in self._forms:
            if has[needs] and (form := pattern.fullmatch(words)):
                slots = {name: (text or "").strip() for name, text in form.groupdict().items()}
                what = f"{slots.get('what', implied)} {slots.get('more', '')}".strip()
                place = slots.get("place") or said.place
                meant = slots.get("meant", "")
                yield replace(said, act=act, plain=marked, what=what, meant=meant, place=place)

    def _anywhere(self, template: str) -> re.Pattern[str]:
        return re.compile(f"(?<![^ ])(?:{self._regex(template)})")

    def _regex(self, template: str) -> str:
        return "".join(map(self._piece, _TOKEN.findall(template)))

    def _piece(self, token: str) -> str:
        if token[0] == "<":
            return f"(?:{self._regex(self._parts[token[1:-1]])})"
        if token[0] == "{":
            return f"(?P<{token[1:-1]}>{_WORDS})"
        return _SYNTAX.get(token) or f"(?:{fold(token)} )"


def words_for(language: str) -> TeachingWords | None:
    """Return a language's templates, whatever its region."""
    return loaded.teaching if (loaded := LOADED.get(language)) else None


def is_teaching_word(text: str) -> bool:
    """Tell words such as "always", "yes" or "forget that", in any language in use."""
    key = fold(text)
    return any(language.teaching.remark(key) for language in LOADED.by_code.values())
