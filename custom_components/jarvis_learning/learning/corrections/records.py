"""A correction with the action that it puts right."""

from dataclasses import dataclass
from enum import StrEnum

from ...core.clock import Period
from ...core.preference import Preference, PreferenceKind, preference_in
from ...core.record import EntityId, Record, Transcript
from ..evidence import EvidenceKind


class CorrectionSource(StrEnum):
    """How a correction was made."""

    SPOKEN = "spoken"
    SILENT = "silent"
    SERVICE = "service"


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredCorrection(Record):
    """`area` and `entity_ids` say what was done; the `to_` fields or `value`, what was meant."""

    kind: PreferenceKind
    source: CorrectionSource
    action_type: str
    period: Period
    spoken_in: str | None = None
    area: str | None = None
    entity_ids: tuple[EntityId, ...] = ()
    direction: str | None = None
    to_area: str | None = None
    to_entity: EntityId | None = None
    attribute: str | None = None
    value: float | None = None
    action_id: str | None = None
    turn_id: str | None = None
    request_id: str | None = None
    """The action that began a chain of corrections."""
    teaches: bool = True
    """False if its request had named a place, or if the next correction went on from it."""
    request: Transcript = None
    text: Transcript = None
    spent: bool = False
    """Its rule was forgotten or withdrawn, so it no longer reaches a prompt."""

    def __post_init__(self) -> None:
        """Refuse a correction that names nothing."""
        if self.preference.kind is not self.kind:
            raise ValueError(f"a {self.kind} correction without its {self.kind}")

    @property
    def preference(self) -> Preference:
        """What was meant."""
        return preference_in(self)

    @property
    def evidence_kind(self) -> EvidenceKind:
        """What it counts as. One that a service reports counts as spoken."""
        return (
            EvidenceKind.CHANGED_TO
            if self.source is CorrectionSource.SILENT
            else EvidenceKind.CORRECTED_TO
        )
