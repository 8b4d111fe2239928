"""What every tracker is given."""

from typing import Any

from ..language import Reader
from ..language.phrasebook import Phrasebook
from .clock import Alarms, Clock, Period, period_of
from .counters import Counters, Tallies
from .facts import Heard
from .house import House
from .ledger import Ledger
from .record import Timestamp, new_id
from .settings import Settings
from .signals import Signal


class Environment:
    """The clock, the house, the settings, the ledger, and the news that trackers follow."""

    def __init__(
        self, *, clock: Clock, alarms: Alarms, house: House, reader: Reader, phrases: Phrasebook
    ) -> None:
        """Start with an empty ledger."""
        self.clock = clock
        self.house = house
        self.reader = reader
        self.phrases = phrases
        self.settings = Settings()
        self.ledger = Ledger()
        self.alarms = alarms
        self.tallies = Tallies(self.ledger)
        self.counters: list[Counters[Any]] = [self.tallies]
        """All counters, so that an import can join their counts."""
        self.recording = True
        """False while the `learning` switch is off."""
        self.avoided: frozenset[str] = frozenset()
        """Entities under an `avoid_entity` mitigation. The error tracker keeps this."""
        self.heard: Signal[[Heard]] = Signal()
        """Sent for each finished turn that may be recorded, echoes included."""
        self.retracted: Signal[[str]] = Signal()
        """Sent with the id of a turn that was not meant for the assistant after all."""
        self.forgotten: Signal[[]] = Signal()
        """Sent after a `forget` of more than one record. Trackers drop their short-term memory."""
        self.reconfigured: Signal[[]] = Signal()
        """Sent after the settings changed."""

    def new_id(self) -> str:
        """Return an id for a new record."""
        return new_id(self.clock.now())

    def period(self, time: Timestamp | None = None) -> Period:
        """Return the period of a time, or the present one."""
        return period_of(self.clock.local(self.clock.now() if time is None else time))

    def may_record(self, person: str | None) -> bool:
        """Tell whether anything about this person may be recorded now."""
        return self.recording and not self.excludes_person(person)

    def excludes_person(self, person: str | None) -> bool:
        """Tell whether the privacy settings exclude a person."""
        excluded = self.settings.privacy.excluded_persons
        return bool(person and excluded and self.house.person_entity_id(person) in excluded)

    def excludes_entity(self, entity_id: str | None) -> bool:
        """Tell whether the privacy settings exclude an entity."""
        return entity_id in self.settings.privacy.excluded_entities
