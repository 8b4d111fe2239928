"""Reads a step: "a bit darker", "too loud", "two degrees less"."""

from .follow_up_words import Word
from .readings import Step

_SIGNS = {"more": 1, "up": 1, "opening": 1, "less": -1, "down": -1, "closing": -1, "excess": -1}
_FINAL_WAYS = {"to": 1, "too": -1}  # "Weiter auf", "weiter zu".
_COMPARES = frozenset({"comparative", "further", "too", *_SIGNS})
STEP_ROLES = _COMPARES - {"too", "opening", "closing"} | {"quality", "enough", "utmost"}
_HAS_A_WAY = (_SIGNS.keys() - {"more"}) | {"comparative", "quality"}
_BEFORE_A_SIZE = (["by"], ["up"], ["down"], ["yet"])
_HOW_FAR = frozenset({"amount", "further"})
_TOO_BEHIND = ("quality", "excess")  # "Escuro demais" is "too dark".
_NO_PART = frozenset({"other", "both", "also", "or", "switching", "first", "second", "third"})
_AROUND_THE_TOP = frozenset({"utmost", "padding", "verb", "measure", "no", "meant", "rather"})

type _Wish = tuple[str | None, int, bool]
"""An attribute, which way it is to go, and whether that was said as a complaint."""


def goes_further(words: list[Word]) -> bool:
    """Tell "another notch" and "another ten percent", which leave the way to the last step."""
    roles = [word.role for word in words]
    if "yet" not in roles or set(roles) & (STEP_ROLES | {"opening", "closing", "only", "state"}):
        return False
    return ("unit" in roles and "to" not in roles) or ("amount" in roles and "number" not in roles)


def read_step(words: list[Word]) -> Step | None:
    """Return the one step that all the words agree on."""
    roles = {word.role for word in words}
    if "utmost" in roles:
        return _to_the_top(words) if roles <= _AROUND_THE_TOP else None
    said = [word for word in words if word.role not in ("padding", "yet", "going", "again")]
    wishes = None if roles & _NO_PART else _wishes(said)
    way = _FINAL_WAYS.get(said[-1].role, 0) if said else 0
    if is_further := wishes == [] and goes_further(words):
        wishes = [(None, way, False)]
    if not wishes:
        return None
    attributes = {attribute for attribute, _, _ in wishes}
    attributes |= {word.attribute for word in words if word.role == "measure"}
    attributes -= {None}
    signs = {sign for _, sign, _ in wishes if sign} or {0}
    numbers = [index for index, word in enumerate(words) if word.role == "number"]
    if len(attributes) > 1 or len(signs) > 1 or len(numbers) > 1:
        return None
    complains = any(complaint for _, _, complaint in wishes)
    size = value = None
    if numbers and _is_a_size(words, numbers[0]):
        size = words[numbers[0]].number
    elif numbers and complains and not any(w.role == "quality" for w in words[numbers[0] :]):
        value = words[numbers[0]].number  # "Not so bright, 40 percent."
    elif numbers:
        return None
    unit = next((word.term for word in words if word.role == "unit"), None)
    is_more_of_it = roles >= {"more", "kind"}  # "More light."
    is_stated = attributes or complains or numbers or roles & _HAS_A_WAY or is_more_of_it
    has_a_way = not is_further and is_stated
    return Step(
        attribute=next(iter(attributes), None),
        sign=signs.pop(),
        size=size,
        value=value,
        unit=unit.meaning.unit if unit else None,
        complains=complains,
        says_less="less" in roles and "quality" not in roles,
        is_measured=size is not None or "position" in attributes or bool(roles & _HOW_FAR),
        goes_on=not (way or has_a_way or "quality" in roles),
    )


def _to_the_top(words: list[Word]) -> Step:
    """Return the step of "all the way up"."""
    return Step(
        attribute=next((word.attribute for word in words if word.role == "measure"), None),
        sign=1,
        size=None,
        value=100,
        unit="percent",
        complains=False,
        is_measured=False,
        goes_on=False,
    )


def _wishes(words: list[Word]) -> list[_Wish] | None:
    """Return what each part asks for, or None if one only states something: "it is warm"."""
    roles = ["", "", *(word.role for word in words), ""]
    wishes: list[_Wish] = []
    unused = roles.count("not")
    for index, word in enumerate(words):
        second_last, last, _, following = roles[index : index + 4]
        denied = last == "not" or (second_last == "not" and last in ("so", "too"))
        if word.role == "quality":
            unused -= denied
            if not (sign := _way_from_quality(last, following, denied=denied)):
                return None
            wishes.append((word.attribute, word.sign * sign, last != "more"))
        elif last == "too" and word.role in ("comparative", "up"):  # "Too dim", "zu hoch".
            wishes.append((word.attribute, -(word.sign or 1), True))
        elif word.role == "comparative":
            unused -= denied
            if last == "so" and denied:  # "Not so dim."
                wishes.append((word.attribute, -word.sign, True))
            elif not denied:
                wishes.append((word.attribute, word.sign, False))
        elif word.role == "further":
            wishes.append((None, _FINAL_WAYS.get(following, 0), False))
        elif word.role in _SIGNS and following != "quality" and (last, word.role) != _TOO_BEHIND:
            is_open = word.role == "more" and not set(roles).isdisjoint(_COMPARES - {"more"})
            wishes.append((None, 0 if is_open else _SIGNS[word.role], word.role == "excess"))
    return None if unused else wishes


def _way_from_quality(last: str, following: str, *, denied: bool) -> int:
    """Return 1 for "not bright enough", -1 for "too bright", and 0 for "bright"."""
    if following == "enough":
        return int(denied)
    is_too_much = denied or last in ("too", "less") or "excess" in (last, following)
    return -1 if is_too_much else int(last == "more")


def _is_a_size(words: list[Word], index: int) -> bool:
    before = [word.role for word in words[:index] if word.role not in ("padding", "kind", "name")]
    after = [word.role for word in words[index + 1 :] if word.role not in ("padding", "unit")]
    if before[-1:] == ["to"]:
        return False
    return before[-1:] in _BEFORE_A_SIZE or (bool(after) and after[0] in _COMPARES)
