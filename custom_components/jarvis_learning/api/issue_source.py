"""How a feature says which repair issues should exist."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field

from homeassistant.components.repairs import RepairsFlow
from homeassistant.helpers.issue_registry import IssueSeverity

from ..coordinator import LearningCoordinator


@dataclass(frozen=True, slots=True)
class Issue:
    """One issue of a source. Placeholders are escaped, so they show as text and not as Markdown."""

    key: str
    placeholders: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueSource:
    """A kind of issue. Issues that `find` no longer returns are deleted."""

    translation_key: str
    """Also the start of each issue's id, which is `<translation_key>_<key>`."""
    topics: frozenset[str]
    """The tables, or other topics of the coordinator, whose changes make `find` run."""
    find: Callable[[LearningCoordinator], Iterable[Issue]]
    fix: Callable[[LearningCoordinator, str], Awaitable[None]] | None = None
    """Carries out the issue with this key, after one confirmation (the step `confirm`)."""
    flow: Callable[[str], RepairsFlow] | None = None
    """Makes the flow for the issue with this key, where one confirmation is not enough."""
    severity: IssueSeverity = IssueSeverity.WARNING
