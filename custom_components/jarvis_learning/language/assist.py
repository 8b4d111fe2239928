"""Reads a sentence by what Assist's grammar made of it, which needs no word list of ours."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..devices import ATTRIBUTES, DOMAINS, domain_of
from ..devices.values import number
from .lexicon import Lexicon
from .readings import Category, Cue, Direction, Reaction, Reading
from .segments import segment
from .sentence import ends_in_question_mark
from .term import PADDING, roles_in
from .text import words_of

_ON, _OFF = "HassTurnOn", "HassTurnOff"
_DIRECTIONS = {
    _ON: Direction.ON,
    _OFF: Direction.OFF,
    "HassMediaUnpause": Direction.ON,
    "HassMediaPause": Direction.STOP,
}
_LOCKING = {_ON: Direction.LOCK, _OFF: Direction.UNLOCK}
_STEPS = {"HassSetVolumeRelative": "volume", "HassMediaNext": None, "HassMediaPrevious": None}
_VALUES = {
    (control.set_by.name, control.set_by.slot): aspect
    for entry in DOMAINS.values()
    for aspect, control in entry.aspects.items()
    if control.set_by and aspect in ATTRIBUTES
}
_ONLY_DOMAIN = {
    intent: domain
    for domain, entry in DOMAINS.items()
    for intent in entry.intent_names - {_ON, _OFF}
} | dict.fromkeys(_STEPS, "media_player")
_COVER_KINDS = {"shade": "blind", "shutter": "blind"}
_NO_COMMANDS = frozenset({"HassNevermind", "HassRespond"})
_KEPT_CUES = frozenset({Cue.LEAVING, Cue.ALL, Cue.REVERT})
_AROUND_A_NAME = PADDING | {"preposition", "of"}
_ORDERS = frozenset({"verb", "direction", "particle"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Recognition:
    """An intent of the built-in agent, with the house's ids for its names."""

    intent: str | None = None
    """None if the grammar has no such sentence, and only names were found in it."""
    slots: Mapping[str, object] = field(default_factory=dict)
    area: str | None = None
    entities: tuple[str, ...] = ()
    is_open: bool = False
    """Core filled in the speaker's area, and the sentence does not even say "here"."""
    has_free_text: bool = False
    """A title, an item or a message took words that the grammar does not know."""

    @property
    def areas(self) -> tuple[str, ...]:
        """The area, if the sentence names it."""
        return (self.area,) if self.area and not self.is_open else ()


def as_recognised(
    words: Reading, text: str, found: Recognition, lexicon: Lexicon | None
) -> Reading:
    """Return a reading in which the grammar has the last word over the word list."""
    if words.invented or found.intent in _NO_COMMANDS:
        return words
    if found.intent is None:
        asks = ends_in_question_mark(text)
        return replace(words, areas=found.areas, entities=found.entities, is_question=asks)
    # "Put it in the bedroom" fits "put {something to play}" as well.
    if lexicon and (found.has_free_text or _is_a_bare_name(words, found, lexicon)):
        return words
    asks = "Get" in found.intent or found.intent.endswith("Status")
    whole = replace(
        words,
        reaction=Reaction.NONE,
        cues=words.cues & _KEPT_CUES,
        alternative=None,
        follow_up=None,
        opens_with_no=False,
        points_back=False,
        unknown_name=None,
        around_name=None,
        has_request=True,
        is_question=asks,
    )
    domains = _domains(found)
    if asks or not (domains and (found.intent in _ONLY_DOMAIN or found.intent in _DIRECTIONS)):
        return whole if lexicon else replace(whole, areas=found.areas, entities=found.entities)
    if lexicon and found.is_open and roles_in(segment(words.key, lexicon)) & {"here", "all"}:
        return _as_command(whole, replace(found, is_open=False), found.intent, domains)
    return _as_command(whole, found, found.intent, domains)


def _as_command(
    words: Reading, found: Recognition, intent: str, domains: frozenset[str]
) -> Reading:
    attribute, value = _value(found)
    # Assist takes "the light" for a name, where something is called just that.
    is_generic = bool(found.entities) and words.plain and not words.names_place
    entities = () if is_generic else found.entities
    is_open = found.is_open or is_generic
    is_placed = bool(is_open or found.areas or entities) and "floor" not in found.slots
    everywhere = {Cue.ALL} if not (is_placed or "floor" in found.slots) else set()
    sets = intent in _DIRECTIONS or value is not None
    return replace(
        words,
        category=Category.DEVICE_COMMAND,
        cues=words.cues | everywhere,
        areas=found.areas or (words.areas if entities else ()),
        entities=entities,
        domains=domains,
        direction=_direction(words, intent, domains),
        relative=intent in _STEPS,
        attribute=attribute or _STEPS.get(intent),
        value=value,
        step=words.step if intent in _STEPS else None,
        scale=words.scale if value is not None else None,
        names_place=not is_open,
        plain=is_placed and (sets or words.plain),
        cover_kind=_cover_kind(found) or words.cover_kind,
    )


def _is_a_bare_name(words: Reading, found: Recognition, lexicon: Lexicon) -> bool:
    """Core switches on what is merely named. Straight after a command, that is a correction."""
    if found.intent != _ON or "name" not in found.slots:
        return False
    names = " ".join(str(found.slots.get(slot, "")) for slot in ("name", "area", "floor"))
    rest = map(lexicon.words.get, set(words.key.split()).difference(words_of(names)))
    return words.direction is None and all(
        meaning and meaning.roles & _AROUND_A_NAME and not meaning.roles & _ORDERS
        for meaning in rest
    )


def _listed(found: Recognition, slot: str) -> list[str]:
    value = found.slots.get(slot) or []
    return list(map(str, value)) if isinstance(value, list | tuple) else [str(value)]


def _domains(found: Recognition) -> frozenset[str]:
    if found.entities:
        return frozenset(map(domain_of, found.entities))
    only = _ONLY_DOMAIN.get(found.intent or "")
    return frozenset(_listed(found, "domain") or filter(None, [only]))


def _direction(words: Reading, intent: str, domains: frozenset[str]) -> Direction | None:
    return (_LOCKING if "lock" in domains else _DIRECTIONS).get(intent, words.direction)


def _value(found: Recognition) -> tuple[str | None, float | None]:
    for slot, value in found.slots.items():
        if (attribute := _VALUES.get((found.intent or "", slot))) and (
            (given := number(value)) is not None
        ):
            return attribute, given
    return None, None


def _cover_kind(found: Recognition) -> str | None:
    kinds = {_COVER_KINDS.get(kind, kind) for kind in _listed(found, "device_class")}
    return kinds.pop() if len(kinds) == 1 else None
