"""What teaching is handed, and its short memory."""

from dataclasses import dataclass
from typing import Protocol

from ...core.environment import Environment
from ...core.facts import Speaker
from ...core.record import Timestamp
from ...features.knowledge.engine import KnowledgeStore
from ...learning.corrections import CorrectionMemory
from ...learning.outcomes import OutcomeTracker
from ...learning.rules import RuleLearning


@dataclass(frozen=True, slots=True, kw_only=True)
class Name:
    """One more name for an entity or an area."""

    alias: str
    entity_id: str | None = None
    area: str | None = None


class Names(Protocol):
    """Adds names so that the inbox can undo them."""

    def owners(self, alias: str) -> set[str]:
        """Return the ids of the entities and areas that answer to a name."""

    def can_be_named(self, entity_id: str) -> bool:
        """Tell an entity that can have aliases."""

    def add(self, name: Name, speaker: Speaker, language: str, *, approved: bool) -> None:
        """Add a name, or suggest it in the inbox."""

    def added(self) -> list[Name]:
        """Return the names that can be undone, the oldest first."""

    def remove(self, name: Name) -> None:
        """Take a name, or the suggestion of it, back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """What "that" means in "forget that". An empty one has been forgotten already."""

    rule_ids: tuple[str, ...] = ()
    replaced_ids: tuple[str, ...] = ()
    name: Name | None = None
    note_id: str | None = None
    is_repeat: bool = False
    """The note was there already."""
    awaits_approval: bool = False


class RecentLessons:
    """What each speaker taught last, in memory only."""

    def __init__(self, env: Environment) -> None:
        """Start with none."""
        self._env = env
        self._latest: dict[str | None, tuple[Timestamp, Lesson]] = {}
        env.forgotten.connect(self._latest.clear)

    def note(self, speaker: Speaker, lesson: Lesson) -> None:
        """Keep a speaker's lesson in place of their last."""
        self._latest[_who(speaker)] = (self._env.clock.now(), lesson)

    def since(self, speaker: Speaker, time: Timestamp) -> Lesson | None:
        """Return a speaker's last lesson, unless it is older than this."""
        taught, lesson = self._latest.get(_who(speaker), (0, None))
        return lesson if taught >= time else None


def _who(speaker: Speaker) -> str | None:
    return speaker.person or speaker.user_id or speaker.device_id


@dataclass(frozen=True, slots=True)
class TeachingParts:
    """The records that a person's word changes, besides the rules."""

    outcomes: OutcomeTracker
    corrections: CorrectionMemory
    learning: RuleLearning
    notes: KnowledgeStore
    names: Names
    lessons: RecentLessons
