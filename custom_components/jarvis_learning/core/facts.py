"""What happened, as `observe/`, the services and the agent report it to the trackers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from ..devices import DeviceState
from ..language import Reading, ReplyReading
from ..language.assist import Recognition
from .preference import Preference, WantedTarget
from .record import EntityId, Timestamp

MAX_TEXT_LENGTH = 10_000
TRIGGER_CALL = "trigger_sentence"
"""The tool call with which core notes that a sentence trigger answered."""
CONVERSATION_ACTION = "conversation"
"""The action type of an agent's own failures."""


class OriginKind(StrEnum):
    """Who or what is behind a change."""

    DEVICE = "device"
    """No command explains it: a hand at the wall, or the device itself."""
    USER = "user"
    ASSISTANT = "assistant"
    AUTOMATION = "automation"
    SUPERSEDED = "superseded"
    """A later request that says nothing about the earlier one, such as "good night"."""
    UNSEEN = "unseen"
    """It happened while we were not watching."""


@dataclass(frozen=True, slots=True)
class Origin:
    """The author of a change."""

    kind: OriginKind
    who: str | None = None
    """The person id, else the user id, of the user or of the assistant's speaker."""
    action_id: str | None = None
    automation: EntityId | None = None


@dataclass(frozen=True, slots=True)
class Change:
    """An entity reported a new setting, or None when it became unavailable."""

    entity_id: EntityId
    time: Timestamp
    setting: DeviceState | None
    origin: Origin


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """One entity of an action."""

    entity_id: EntityId
    before: DeviceState | None
    """None if the entity was unavailable; empty if nobody knows."""
    wanted: DeviceState
    """Empty if there is no state to watch."""
    rounding: Mapping[str, float]
    """How far the device's own steps may leave it from a wanted number."""
    transition: float = 0
    """Seconds that the command gave the device to get there."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Action:
    """What the assistant did in a turn to the entities of one domain."""

    id: str
    time: Timestamp
    action_type: str
    targets: tuple[Target, ...]
    changes: tuple[Change, ...] = ()
    """What its entities reported before the turn ended."""

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """The entities that it went to."""
        return tuple(target.entity_id for target in self.targets)


class Failure(StrEnum):
    """Why a turn or a tool call did not work."""

    NOT_UNDERSTOOD = "not_understood"
    NO_TARGET = "no_target"
    """No such device or area, or it is not exposed."""
    FAILED = "failed"
    """Understood, but a device, service or tool refused."""
    AGENT_ERROR = "agent_error"
    """The agent or its server broke."""
    TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolCall:
    """One intent or tool that an agent called."""

    name: str
    """Without an integration's prefix, such as `HassTurnOn`."""
    arguments: Mapping[str, object]
    failure: Failure | None = None
    error_text: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Speaker:
    """Who spoke, and where."""

    person: str | None = None
    user_id: str | None = None
    device_id: str | None = None
    spoken_in: str | None = None
    satellite: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    """Our part of a prompt, and the records in it."""

    text: str = ""
    rule_ids: tuple[str, ...] = ()
    correction_ids: tuple[str, ...] = ()
    knowledge_ids: tuple[str, ...] = ()


@dataclass(slots=True, kw_only=True)
class AgentWork:
    """What we did in a turn. It is filled in while the turn runs."""

    in_place: bool = False
    """A hook did it, and not the Jarvis agent."""
    failures: tuple[tuple[str, Failure], ...] = ()
    """The agents that were asked and failed, by id."""
    answered_by: str | None = None
    fell_back: bool = False
    escaped: bool = False
    declined: bool = False
    """We said why we would not act. It is an error for the caller, but nothing broke."""
    handled: bool = False
    """It gave the answer itself: to thanks, a correction or an undo, or by a rule."""
    about_learning: bool = False
    """The sentence taught, forgot or asked why. It is no correction, request or failure."""
    applied_rule_ids: tuple[str, ...] = ()
    by_phrase: bool = False
    """The sentence was a phrase, so it left nothing open."""
    extra_context: Delivery | None = None
    standing: tuple[EntityId, ...] | None = None
    """The entities that our command now rests on, without those that were put back."""
    offered: tuple[WantedTarget, ...] = ()
    """What our reply asked the speaker to choose from, in its order."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One sentence and its answer."""

    id: str
    time: Timestamp
    ended: Timestamp
    speaker: Speaker
    text: str
    reply: str
    language: str
    conversation_id: str | None = None
    agent_id: str | None = None
    failure: Failure | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    actions: tuple[Action, ...] = ()
    by_model: bool = False
    """A language model answered."""
    ignores_prompts: bool = False
    """An agent other than the built-in one answered, and asked Home Assistant for no prompt."""
    reported: bool = False
    """It came through `record_exchange`, so its actions and tool calls are unknown."""
    delivery: Delivery | None = None
    """What really reached the agent's prompt; None if it never asked for ours."""
    agent_work: AgentWork | None = None
    prompted: bool = False
    """It answers a conversation that the house began, and belongs to whoever began it."""
    recognised: Recognition | None = None
    """What the built-in agent's grammar made of the sentence, if it was asked."""


@dataclass(frozen=True, slots=True)
class Said:
    """An earlier turn, with its reading."""

    turn: Turn
    reading: Reading
    reply: ReplyReading
    recorded: bool = True
    """False if the privacy settings kept it from the trackers: nothing may be filed about it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """A follow-up that is more than one other place, device or value."""

    wanted: tuple[WantedTarget, ...] = ()
    adds: bool = False
    """What is wanted joins what was done, and corrects nothing."""
    entity_ids: tuple[EntityId, ...] = ()
    """Those that take the step, or that the words cannot choose between, or else that go back."""
    attribute: str | None = None
    step: float = 0
    is_unclear: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Understanding:
    """A sentence in the light of what the same speaker said before."""

    reading: Reading
    previous: Said | None = None
    """Their last turn, if it is recent, under any conversation id. Check its age yourself."""
    subject: Said | None = None
    """Their last turn that was more than a reaction: what thanks or a correction is about."""
    correction: Preference | None = None
    revision: Revision | None = None
    rephrase: bool = False
    """It repeats or rewords `previous` within the follow-up window."""
    answers_question: bool = False
    """The assistant had asked something."""
    for_asker: bool = False
    """It answers another agent's question, or the house's. It corrects and judges nothing."""
    echo: bool = False
    """The satellite heard its own reply, or is a `duplicate`. Nothing may be learned from it."""
    duplicate: bool = False
    """Another satellite heard the same words, and that hearing counts."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Heard:
    """A finished turn, understood."""

    turn: Turn
    understanding: Understanding
    reply: ReplyReading
    private: bool = False
    """It touches an excluded entity: count it, but keep none of its words."""
    retracts: tuple[str, ...] = ()
    """The ids of earlier turns that it shows were not meant for us, or were heard twice."""
