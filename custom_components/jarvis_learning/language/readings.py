"""What the reader is given and what it gives back."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Literal


class Reaction(StrEnum):
    """How a sentence judges what came before it."""

    THANKS = "thanks"
    COMPLAINT = "complaint"
    NONE = "none"


class Category(StrEnum):
    """The kind of request."""

    DEVICE_COMMAND = "device_command"
    KNOWLEDGE = "knowledge"
    SMALLTALK = "smalltalk"
    ANALYSIS = "analysis"


class Direction(StrEnum):
    """Which way a device is to go. Open, start and play are on; close is off."""

    ON = "on"
    OFF = "off"
    UP = "up"
    DOWN = "down"
    STOP = "stop"
    LOCK = "lock"
    UNLOCK = "unlock"
    NEXT = "next"
    PREVIOUS = "previous"


class Cue(StrEnum):
    """Wording that says something about the conversation itself."""

    UNDO = "undo"
    """Undo that."""
    REVERT = "revert"
    """Turn it back off."""
    NOT_FOR_YOU = "not_for_you"
    """I wasn't talking to you."""
    NEVER_MIND = "never_mind"
    """Never mind; forget it."""
    ONLY_ASKED = "only_asked"
    """No, I was only asking."""
    ASKS_CLARIFICATION = "asks_clarification"
    """What do you mean?"""
    REPORTS_LOOP = "reports_loop"
    """You're repeating yourself."""
    LEAVING = "leaving"
    """Good night; everything off."""
    ALSO = "also"
    """And the bedroom too."""
    ALL = "all"
    """All lights; everywhere."""
    PRAISE = "praise"
    """Perfect, as opposed to plain politeness."""
    ABOUT_ASSISTANT = "about_assistant"
    """A reaction that is clearly aimed at what the assistant did or said."""


class Mood(Enum):
    """What a sentence's form says about it."""

    ORDER = auto()
    """Something is to be switched, set, played, noted or sent."""
    SURE_ORDER = auto()
    """An order whatever its other words are about: "announce that dinner is ready"."""
    FRAGMENT = auto()
    """It could complete an order: "five minutes", "the kitchen", "yes"."""
    PROHIBITION = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class NamedFloor:
    """A floor with its name and aliases."""

    id: str
    names: tuple[str, ...]
    level: int | None = None


@dataclass(frozen=True, slots=True)
class NamedArea:
    """An area with its name and aliases."""

    id: str
    names: tuple[str, ...]
    floor: NamedFloor | None = None


@dataclass(frozen=True, slots=True)
class NamedEntity:
    """An entity with its name and aliases."""

    entity_id: str
    names: tuple[str, ...]
    area: str | None
    device_class: str | None = None
    exposed: bool = True


@dataclass(frozen=True, slots=True)
class NameMatch:
    """A name of the house that resembles some words; the score is 0 to 1."""

    kind: Literal["entity", "area"]
    id: str
    name: str
    score: float
    exposed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Gist:
    """What is compared to tell a rephrase from a new request."""

    concepts: tuple[tuple[str, str], ...] = ()
    """Each is a kind, such as "room" or "number", and which one."""
    wording: str = ""
    """The words that carry meaning, in their order."""
    continues: bool = False
    """It asks for one more step: "even louder"."""
    mood: Mood = Mood.OTHER
    content: frozenset[str] = frozenset()
    """What is to be noted, timed, played or sent."""
    frame: tuple[str, ...] = ()
    """The words around the content."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Alternative:
    """What a sentence puts forward, should it be a correction."""

    marked: bool
    """It says that it corrects: "no", "I meant", "not ... but"."""
    candidates: tuple[NamedEntity, ...]
    """Every entity that the words could mean, in any area."""
    specific: bool
    """The words say more than a room and a kind of device."""
    unit: str | None
    is_level: bool = False
    """The value is a word such as "halfway"."""
    is_asked_for: bool = False
    """A word before a value with no unit asks for it: "go to 23", "only 21"."""
    may_be_a_count: bool = False
    """A small number with nothing to say what it measures: "no, two"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Mention:
    """Words for some devices: "the other lamp", "the fan in the office", "upstairs"."""

    entities: tuple[NamedEntity, ...] = ()
    """Every entity of the name that was said."""
    domain: str | None = None
    area: str | None = None
    place: str | None = None
    """`here`, `upstairs`, `downstairs`, or `floor` for one that is named."""
    floor: str | None = None
    other: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """More or less of something."""

    attribute: str | None
    """None for whatever was just set."""
    sign: int
    size: float | None
    value: float | None
    """Where it is to end: "not so bright, 40 percent"."""
    unit: str | None
    complains: bool
    """It says what is wrong: "too warm"."""
    is_measured: bool
    """It says how far, if only by "a bit"."""
    says_less: bool = False
    """After a bare "less", "more" is its opposite and does not go on from it."""
    goes_on: bool
    """It names no way of its own: "a bit more", "further"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FollowUp:
    """What a sentence asks for, should it follow a command or a question of ours."""

    step: Step | None = None
    wanted: tuple[Mention, ...] = ()
    unwanted: tuple[Mention, ...] = ()
    marked: bool = False
    """It says that it corrects."""
    may_mean_no: bool = False
    """Its "not" is also the word for "no", so a place that was not worked is wanted."""
    adds: bool = False
    stays: str | None = None
    """How the unwanted were to stay: `on`, `off` or `untouched`."""
    stays_alone: bool = False
    """Nothing else was to: "leave only the lamp on"."""
    agrees: bool = False
    choice: int | None = None
    """The index that "the first one" or "the last" stands for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """What a person's sentence says."""

    language: str | None
    """None if the language is not supported; then only the key is filled."""
    key: str
    """The folded sentence, equal for equal utterances."""
    reaction: Reaction = Reaction.NONE
    category: Category | None = None
    cues: frozenset[Cue] = frozenset()
    is_question: bool = False
    areas: tuple[str, ...] = ()
    """Areas named, without those that are ruled out ("not the kitchen")."""
    entities: tuple[str, ...] = ()
    """Entities named specifically; "the light" names none."""
    domains: frozenset[str] = frozenset()
    direction: Direction | None = None
    relative: bool = False
    """A step, such as "louder", that people repeat on purpose."""
    attribute: str | None = None
    value: float | None = None
    """Only ever absolute: never a step, a time, a count or another measure."""
    step: float | None = None
    """The size of a step that names one: 10 for "10 percent less"."""
    scale: str | None = None
    """`°C` or `°F`, if the value says which."""
    invented: bool = False
    """Speech-to-text made it of silence or noise; then only the key is filled."""
    unknown_name: str | None = None
    around_name: tuple[str, str] | None = None
    """What a command that is not plain says before and after its words for the device."""
    """The words, as spoken, for a device or room that the house seems to lack."""
    names_place: bool = False
    """It says where, or has a word that might: only a request without one is open."""
    has_request: bool = False
    """It asks for something besides reacting."""
    plain: bool = False
    """A command in which every word is accounted for."""
    plain_with_back: bool = False
    """It would be plain, but for the word "back": "turn the light back on"."""
    points_back: bool = False
    """A command whose only target is "it"."""
    opens_with_no: bool = False
    asks_again: bool = False
    """It has a word such as "repeat"."""
    cover_kind: str | None = None
    """`blind`, `curtain`, `window` or `awning`; `other` for any other word for a device."""
    gist: Gist = field(default=Gist(), repr=False)
    alternative: Alternative | None = field(default=None, repr=False)
    follow_up: FollowUp | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplyReading:
    """What an assistant's reply says."""

    key: str
    is_question: bool = False
    is_fallback: bool = False
    """It did not understand, or cannot help."""
    unknown_name: str | None = None
    claims_done: bool = False
    """It says that it acted; "the lamp is off" alone only reports a state."""
    says_already: bool = False
    """It is at 20% already."""
    refuses: bool = False
    """It opens with an apology or a denial."""
    asks_back: bool = False
    """It has a question that the order waits for, unlike "Timer set. Anything else?"."""
    direction: Direction | None = None
    entities: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
