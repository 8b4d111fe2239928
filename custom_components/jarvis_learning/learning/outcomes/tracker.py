"""Watches each action for its window and gives it one outcome."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
import logging

from ...core.environment import Environment
from ...core.facts import Action, Change, Origin, OriginKind
from ...core.record import DAY
from ...core.signals import Signal
from ...devices.aspects import fulfils
from ..evidence import REACTION_SECONDS
from .judge import judge_track
from .records import Finding, Outcome, Reason, Statement, Track, Verdict, Watch
from .replacement import find_replacement
from .routines import Routines
from .statistics import OutcomeStatistics
from .verdicts import finding_of, outcome_of, put_right
from .watches import Watches, with_change, without_author, without_requests

_LOGGER = logging.getLogger(__name__)

_DEVICE = Origin(OriginKind.DEVICE)
_SUPERSEDED = Origin(OriginKind.SUPERSEDED)
_UNSEEN = Origin(OriginKind.UNSEEN)


@dataclass(frozen=True, slots=True)
class Closing:
    """A final outcome with the evidence behind it."""

    outcome: Outcome
    finding: Finding
    """What the devices showed, whatever was said."""
    replacement: tuple[str, ...]
    """The entities that the speaker switched instead."""
    watch: Watch

    @property
    def findings(self) -> list[Finding]:
        """What each of the action's entities showed, taken alone."""
        return [judge_track(track, self.watch) for track in self.watch.tracks]

    def entities_with(self, reason: Reason) -> list[str]:
        """Return the entities whose own finding has this reason."""
        return [f.entity_id for f in self.findings if f.entity_id and f.reason is reason]


class OutcomeTracker:
    """Turns actions, changes and what people say into outcomes."""

    def __init__(self, env: Environment) -> None:
        """Create the tables."""
        self._env = env
        self.results = env.ledger.table(
            "outcomes",
            Outcome,
            limit=lambda: env.settings.outcome_tracker.max_results,
            max_age=90 * DAY,
        )
        self.watches = Watches(env)
        self.statistics = OutcomeStatistics(env, self.results)
        self.closed: Signal[[Closing]] = Signal()
        self._routines = Routines(env)
        self._resumed = False
        self.results.changed.connect(self._drop_watch_of_forgotten)
        env.ledger.restored.connect(self._arm_all)

    def open(self, action: Action, draft: Outcome, speaker: str | None) -> None:
        """Start watching an action. Its window counts from the action, not from now."""
        settings = self._env.settings.outcome_tracker
        if not settings.enabled:
            return
        watch = Watch(
            id=action.id,
            time=action.time,
            person=draft.person,
            draft=draft,
            window=settings.observation_delay_seconds,
            speaker=speaker,
            tracks=tuple(map(Track, action.targets)),
        )
        for change in action.changes:
            own = change.origin.kind is OriginKind.ASSISTANT
            watch = with_change(watch, replace(change, origin=_DEVICE) if own else change)
        self._update(watch)
        self._arm(watch)
        if self.watches.is_full:
            self._close(next(iter(self.watches.table)).id)

    def see(self, change: Change) -> None:
        """Take in a change of a watched entity."""
        if not self._resumed and change.origin.kind is OriginKind.DEVICE:
            change = replace(change, origin=_UNSEEN)  # A device's first word after the start.
        for watch in self.watches.of_entity(change.entity_id):
            if change.origin.kind is not OriginKind.ASSISTANT:
                self._update(with_change(watch, change))
            elif change.origin.action_id == watch.id:
                self._update(with_change(watch, replace(change, origin=_DEVICE)))
            # What another turn does counts once it is known what that turn meant.

    def hand_over(
        self, change: Change, repairs: Collection[str] | None = None, *, only: str | None = None
    ) -> bool:
        """Tell earlier watches of a later request for their entity. Return if there were any.

        A request that objects `repairs` some actions, and says nothing about the others.
        With `only`, no other person's watch hears of it.
        """
        watches = self.watches.of_entity(change.entity_id)
        earlier = [watch for watch in watches if only in (None, watch.draft.person)]
        for watch in earlier:
            track = _track(watch, change.entity_id)
            if not track.reports and fulfils(change.setting or {}, track.target.wanted):
                continue  # Asking once more does not make a dead device follow.
            after = with_change(watch, change)
            if change.origin.kind is OriginKind.ASSISTANT and _moves_on(after, change, repairs):
                after = with_change(watch, replace(change, origin=_SUPERSEDED))
            self._update(after)
            if judge_track(_track(after, change.entity_id), after).reason is not Reason.KEPT:
                self.watches.release(after, change.entity_id)
        return bool(earlier)

    def state(self, action_id: str, reason: Reason, turn_id: str | None = None) -> bool:
        """Take in what a person said about an action. Return False if its window has closed."""
        if (watch := self.watches.table.get(action_id)) is None:
            return False
        others = (statement for statement in watch.statements if statement.reason is not reason)
        self._update(replace(watch, statements=(*others, Statement(reason, turn_id))))
        return True

    def retract(self, turn_id: str) -> None:
        """Take back what a turn seemed to say."""
        for watch in list(self.watches.table):
            kept = tuple(s for s in watch.statements if s.turn_id != turn_id)
            if kept != watch.statements:
                self.results.remove(watch.id)
                self._update(watch := without_requests(replace(watch, statements=kept)))
                self._arm(watch)
            elif watch.draft.turn_id == turn_id and watch.draft.request_id:  # Its repair.
                self.results.remove(watch.id)
                self.watches.table.remove(watch.id)

    def latest_pending(self, person: str | None) -> Watch | None:
        """Return the last action of a person, or of nobody, whose window is open."""
        return next((w for w in reversed(self.watches.table) if w.person == person), None)

    def find(self, action_id: str) -> Outcome | None:
        """Return an action's outcome, or its draft while it has no verdict."""
        watch = self.watches.table.get(action_id)
        return self.results.get(action_id) or (watch.draft if watch else None)

    def put_right(
        self, outcome: Outcome, verdict: Verdict, reason: Reason | None = None
    ) -> Outcome:
        """Replace a verdict with a person's. Giving the observed one again brings all back."""
        watch = self.watches.table.remove(outcome.id)
        if watch is None:
            right = put_right(outcome, verdict, reason)
            return self.results.put(right) if outcome.final else self._finish(right)
        closing = self._closing(watch, early=True)
        right = self._finish(put_right(closing.outcome, verdict, reason))
        self.closed.send(replace(closing, outcome=right))
        return right

    def resume(self, changes: list[Change]) -> None:
        """Go on after a restart, given the watched entities as they are now."""
        for change in changes:
            self.see(change)
        self._resumed = True
        self._arm_all()

    def abandon(self) -> None:
        """Close every watch now. What has no verdict yet gets none that counts."""
        for watch in list(self.watches.table):
            self._close(watch.id, early=True)

    def drop_excluded(self) -> None:
        """Stop watching people and entities that the privacy settings now exclude."""
        env = self._env
        for watch in list(self.watches.table):
            entity_ids = watch.draft.entity_ids
            if env.excludes_person(watch.person) or any(map(env.excludes_entity, entity_ids)):
                self.watches.table.remove(watch.id)
                self.results.remove(watch.id)

    def forget_author(self, person: str) -> None:
        """Remove a person from the timelines of other people's actions."""
        for watch in list(self.watches.table):
            self.watches.table.put(without_author(watch, person))

    def _update(self, watch: Watch) -> None:
        if self.watches.table.get(watch.id) is watch:
            return
        self.watches.table.put(watch)
        finding = finding_of(watch)
        if finding.settled or watch.statements or self.results.get(watch.id):
            routine = self._routines.explains(watch, finding)
            self.results.put(outcome_of(watch, finding, routine=routine))

    def _close(self, watch_id: str, *, early: bool = False) -> None:
        if (watch := self.watches.table.remove(watch_id)) is None:
            return
        closing = self._closing(watch, early=early)
        self._finish(closing.outcome)
        self.closed.send(closing)

    def _closing(self, watch: Watch, *, early: bool) -> Closing:
        finding = finding_of(watch)
        if early and not finding.settled:
            finding = Finding(Reason.UNOBSERVABLE)
        others = find_replacement(self._env.house, watch, finding)
        replacement = tuple(other for other in others if not self._env.excludes_entity(other))
        outcome = outcome_of(watch, finding, routine=self._routines.explains(watch, finding))
        self._routines.note(watch, finding)
        return Closing(replace(outcome, final=True), finding, replacement, watch)

    def _finish(self, outcome: Outcome) -> Outcome:
        self._env.alarms.cancel(("watch", outcome.id))
        self.results.put(outcome)
        self._env.ledger.announce("outcome", self.results, outcome)
        _LOGGER.info("Outcome [%s]: %s (%s)", outcome.outcome, outcome.action_type, outcome.reason)
        return outcome

    def _arm(self, watch: Watch) -> None:
        left = min(watch.time + watch.window - self._env.clock.now(), watch.window)
        self._env.alarms.set(("watch", watch.id), left, partial(self._close, watch.id))

    def _arm_all(self) -> None:
        if self._resumed:
            for watch in self.watches.table:
                self._arm(watch)

    def _drop_watch_of_forgotten(self, old: Outcome | None, new: Outcome | None) -> None:
        if old and not new:
            self.watches.table.remove(old.id)


def _track(watch: Watch, entity_id: str) -> Track:
    return next(track for track in watch.tracks if track.target.entity_id == entity_id)


def _moves_on(watch: Watch, change: Change, repairs: Collection[str] | None) -> bool:
    """Tell a request that is no reaction to this action, though it changes its device."""
    if repairs is not None:
        return watch.id not in repairs
    is_late = change.time - watch.time > REACTION_SECONDS
    return is_late and judge_track(_track(watch, change.entity_id), watch).is_put_back
