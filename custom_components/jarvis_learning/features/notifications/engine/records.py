"""A notification, and how those of one event type have fared with one person."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ....core.record import Record, Timestamp


class Kind(StrEnum):
    """Decides which threshold governs a notification."""

    NOTICE = "notice"
    INSIGHT = "insight"
    ANTICIPATION = "anticipation"
    ENERGY = "energy"
    CRITICAL = "critical"


class Mode(StrEnum):
    """How boldly an anticipation may be put."""

    ASK = "ask"
    SUGGEST = "suggest"


class NotificationReaction(StrEnum):
    """What a person did about a notification."""

    IGNORED = "ignored"
    DISMISSED = "dismissed"
    ACKNOWLEDGED = "acknowledged"
    ENGAGED = "engaged"
    THANKED = "thanked"

    @property
    def is_welcome(self) -> bool:
        """Whether it speaks for the notification."""
        return self not in (NotificationReaction.IGNORED, NotificationReaction.DISMISSED)


class ReactionSource(StrEnum):
    """How a reaction became known."""

    SERVICE = "service"
    SPOKEN = "spoken"
    SILENCE = "silence"


@dataclass(frozen=True, slots=True, kw_only=True)
class Notification(Record):
    """One notification to the record's person, and the one reaction that counts for it."""

    event_type: str
    mode: Mode | None = None
    reaction: NotificationReaction | None = None
    source: ReactionSource | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class NotificationScore(Record):
    """One event type and person. `time` is that of the last notification or reaction."""

    event_type: str
    kind: Kind = Kind.NOTICE
    """The kind last used for the event type, for anyone."""
    mode: Mode | None = None
    """The mode of the last notification."""
    sent: Timestamp | None = None
    recent: Mapping[str, NotificationReaction] = field(default_factory=dict)
    """The latest reactions by their notifications' ids, which sort by time."""
