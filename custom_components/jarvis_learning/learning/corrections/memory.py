"""Stores corrections, spoken and silent, and finds those that matter for a request."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
import itertools
import logging

from ...core.environment import Environment
from ...core.preference import Preference, WantedArea, WantedDevice, WantedValue, stored_fields
from ...core.record import DAY
from ...core.signals import Signal
from ...devices import domain_in, entry_of
from ...language import Direction
from ..outcomes import Outcome, OutcomeTracker, Reason, Verdict
from ..outcomes.tracker import Closing
from .records import CorrectionSource, StoredCorrection
from .silent import silent_corrections

_LOGGER = logging.getLogger(__name__)

_MOST_SET_ASIDE = 200
_LATEST = 20
_END_FOR: dict[float, str] = {0: Direction.OFF.value, 100: Direction.ON.value}


class CorrectionMemory:
    """One correction of the target and one of the value for each action, at most."""

    def __init__(self, env: Environment, outcomes: OutcomeTracker) -> None:
        """Create the table."""
        self._env = env
        self.table = env.ledger.table(
            "corrections",
            StoredCorrection,
            limit=lambda: env.settings.correction_memory.max_entries,
            max_age=90 * DAY,
        )
        self._set_aside = env.ledger.table(
            "corrections_set_aside", StoredCorrection, limit=_MOST_SET_ASIDE, max_age=90 * DAY
        )
        self._outcomes = outcomes
        self._by_person: dict[str | None, dict[str, None]] = {}
        self._overruled: deque[str] = deque(maxlen=_LATEST)
        self.taken_back: Signal[[str]] = Signal()
        """Sent with the id of a correction that its speaker did not stand by."""
        self.table.changed.connect(self._index)
        self.table.evicted.connect(lambda old: self._index(old, None))
        outcomes.closed.connect(self._file_silent)
        outcomes.results.changed.connect(self._follow_revision)
        env.ledger.restored.connect(self._reindex)
        env.retracted.connect(self._retract)
        env.tallies.follow(
            self.table, lambda c: [f"correction:{c.kind}:{c.period}:{c.action_type}"]
        )

    def add(self, correction: StoredCorrection) -> StoredCorrection | None:
        """Store a correction, unless the settings rule it out."""
        env = self._env
        if not env.settings.correction_memory.enabled or not env.may_record(correction.person):
            return None
        if env.excludes_entity(correction.to_entity):
            return None
        if (old := self.table.get(correction.id)) and old.preference == correction.preference:
            return old
        if _was_right(self._outcomes.results.get(correction.action_id)):
            return self._set_aside.put(correction)
        self.overrule(correction.request_id, correction.attribute)
        env.ledger.announce("correction", self.table, correction)
        _LOGGER.info("Correction stored: %s (%s)", correction.action_type, correction.kind)
        return self.table.put(correction)

    def draft(
        self, action: Outcome, meant: Preference, source: CorrectionSource
    ) -> StoredCorrection:
        """Return the record for a correction of an action."""
        is_value = isinstance(meant, WantedValue)
        return StoredCorrection(
            id=_correction_id(action.id, is_value=is_value),
            time=self._env.clock.now(),
            person=action.person,
            kind=meant.kind,
            source=source,
            action_type=action.action_type,
            period=action.period,
            spoken_in=action.spoken_in,
            area=action.area,
            entity_ids=action.entity_ids,
            direction=action.direction,
            **stored_fields(meant),
            action_id=action.id,
            request_id=action.request_id or action.id,
            teaches=_teaches(action, meant),
        )

    def latest(self, person: str | None, count: int) -> Iterator[StoredCorrection]:
        """Yield the newest corrections of one person, or of nobody."""
        for correction_id in itertools.islice(reversed(self._by_person.get(person, {})), count):
            if correction := self.table.get(correction_id):
                yield correction

    def spend(self, correction_ids: Iterable[str]) -> None:
        """Keep corrections out of prompts from now on."""
        for correction_id in correction_ids:
            if correction := self.table.get(correction_id):
                self.table.put(replace(correction, spent=True))

    def _file_silent(self, closing: Closing) -> None:
        outcome = closing.outcome
        if outcome.reason is Reason.CORRECTED:  # Words outrank the device.
            return
        for meant, area in silent_corrections(self._env.house, closing):
            # The value that "undo that" returns to is nobody's wish.
            if not (outcome.reason is Reason.UNDONE and isinstance(meant, WantedValue)):
                self.add(self.draft(replace(outcome, area=area), meant, CorrectionSource.SILENT))

    def overrule(self, request_id: str | None, attribute: str | None = None) -> None:
        """Let only the last of "no, 40" and "no, 35" teach: they are one request."""
        for earlier in self._latest_of_all() if request_id else ():
            if earlier.request_id == request_id and earlier.attribute == attribute:
                self.table.put(replace(earlier, teaches=False))
                if earlier.teaches:
                    self._overruled.append(earlier.id)
                    self.taken_back.send(earlier.id)

    def take_back(self, correction: StoredCorrection) -> None:
        """Remove a correction, and what it did to the rules."""
        self.table.remove(correction.id)
        self.taken_back.send(correction.id)

    def step_back(self, request_id: str) -> None:
        """Take back a request's last correction. The one that it overruled teaches again."""
        made = [c for c in self._latest_of_all() if c.request_id == request_id]
        for undone in (c for c in made if c.action_id == made[0].action_id):
            self.take_back(undone)
            alike = (c for c in made if c.attribute == undone.attribute and c is not undone)
            if (earlier := next(alike, None)) and earlier.id in self._overruled:
                self.table.put(replace(earlier, teaches=True))

    def _follow_revision(self, old: Outcome | None, new: Outcome | None) -> None:
        """Set an action's corrections aside while a person says that it was right."""
        if (outcome := new or old) is None or not outcome.revised:
            return
        for is_value in (True, False):
            correction_id = _correction_id(outcome.id, is_value=is_value)
            if _was_right(new):
                if correction := self.table.remove(correction_id):
                    self._set_aside.put(correction)
            elif (correction := self._set_aside.remove(correction_id)) and new:
                self.table.put(correction)

    def _retract(self, turn_id: str) -> None:
        for correction in self._latest_of_all():
            if correction.turn_id == turn_id:
                self.take_back(correction)

    def _latest_of_all(self) -> list[StoredCorrection]:
        return list(itertools.islice(reversed(self.table), _LATEST))

    def _index(self, old: StoredCorrection | None, new: StoredCorrection | None) -> None:
        if new:
            self._by_person.setdefault(new.person, {})[new.id] = None
        elif old:
            self._by_person.get(old.person, {}).pop(old.id, None)

    def _reindex(self) -> None:
        self._by_person = {}
        for correction in self.table:
            self._index(None, correction)


def _teaches(action: Outcome, meant: Preference) -> bool:
    match meant:
        case WantedArea() | WantedDevice():
            return not action.named_place
        case WantedValue("position", value) if value in _END_FOR:  # Closing is no way to open.
            return action.direction == _END_FOR[value]
        case WantedValue(_, value):  # For a lamp or a fan, nought is "off" and no level.
            return bool(value) or not entry_of(domain_in(action.action_type)).switched_by_value


def _was_right(outcome: Outcome | None) -> bool:
    if outcome is None or not outcome.revised:
        return False
    return outcome.outcome in (Verdict.POSITIVE, Verdict.NEUTRAL)


def _correction_id(action_id: str, *, is_value: bool) -> str:
    return action_id + ("v" if is_value else "t")
