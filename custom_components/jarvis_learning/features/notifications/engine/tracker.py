"""Notifications from the request to the reaction."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile

from ....core.environment import Environment
from ....core.facts import Heard
from ....core.members import is_own_call
from ....core.record import DAY, Timestamp
from ...thresholds.engine import Thresholds
from .recipients import Recipients
from .records import Notification, NotificationReaction, ReactionSource
from .scores import Scores
from .scoring import score_of
from .spoken import spoken_reaction
from .verdicts import Decision, NotificationRequest, decide

_MOST_NOTIFICATIONS = 1000
_SPOKEN_CANDIDATES = 20


class NotificationTracker:
    """Each notification counts once, with the last reaction to it."""

    def __init__(self, env: Environment, thresholds: Thresholds) -> None:
        """Create the tables."""
        self._env = env
        self._thresholds = thresholds
        self._unrecorded: deque[Notification] = deque(maxlen=100)
        self._last_spoken: tuple[str, Notification] | None = None
        self._recipients = Recipients()
        self.scores = Scores(env)
        self.table = env.ledger.table(
            "notifications", Notification, limit=_MOST_NOTIFICATIONS, max_age=90 * DAY
        )
        self.table.changed.connect(self._follow)
        self.table.evicted.connect(lambda old: env.alarms.cancel(("notification", old.id)))
        env.ledger.restored.connect(self._resume)
        env.heard.connect(self._hear)
        env.retracted.connect(self._retract)
        env.forgotten.connect(self._clear_memory)

    def request(self, request: NotificationRequest) -> Decision:
        """Decide on a notification. If it is allowed, its cooldown starts."""
        env, now = self._env, self._env.clock.now()
        self.scores.note_kind(request.event_type, request.person, request.kind)
        past = self.scores.get(request.event_type, request.person)
        if not (decision := decide(request, past, self._thresholds, now)).allowed:
            return self._recipients.join(request, decision, now)
        notification = replace(self._new(request.event_type, request.person), mode=decision.mode)
        self.scores.note_sent(notification)
        if env.may_record(request.person):
            self.table.put(notification)
        else:
            self._unrecorded.append(notification)
        decision = replace(decision, notification_id=notification.id)
        self._recipients.note(request, decision, now)
        return decision

    def find(self, notification_id: str) -> Notification | None:
        """Return a notification, also one that was not recorded."""
        unrecorded = (one for one in self._unrecorded if one.id == notification_id)
        return self.table.get(notification_id) or next(unrecorded, None)

    def awaiting(self, event_type: str, person: str | None) -> Notification:
        """Return the last notification that a person got, if it is unanswered, else a new one."""
        for notification in self._since(self._env.clock.now() - DAY):
            if notification.event_type == event_type and notification.person in (person, None):
                if notification.source is not ReactionSource.SERVICE:
                    return notification
                if notification.person == person:
                    break
        return self._new(event_type, person)

    def react(
        self,
        notification: Notification,
        reaction: NotificationReaction,
        person: str | None = None,
        source: ReactionSource = ReactionSource.SERVICE,
    ) -> float:
        """Record a reaction for its addressee and for the person, and return the person's score."""
        person, may_record = person or notification.person, self._env.may_record
        recorded = notification not in self._unrecorded and may_record(notification.person)
        if recorded and may_record(person):
            answered = replace(notification, reaction=reaction, source=source)
            if person == notification.person or not is_own_call(person):
                self.table.put(answered)
            if person != notification.person:
                self.scores.count(answered, person)
        return score_of(self.scores.get(notification.event_type, person).recent)

    def _new(self, event_type: str, person: str | None) -> Notification:
        env, mode = self._env, self.scores.get(event_type, person).mode
        return Notification(
            id=env.new_id(), time=env.clock.now(), person=person, event_type=event_type, mode=mode
        )

    def _since(self, start: Timestamp) -> Iterator[Notification]:
        return takewhile(lambda one: one.time >= start, reversed(self.table))

    def _follow(self, old: Notification | None, new: Notification | None) -> None:
        if old and (new is None or new.reaction is None):
            self.scores.take_back(old)
        if new and new.reaction is None:
            self._wait_for_reaction(new)
        elif gone := old or new:
            self._env.alarms.cancel(("notification", gone.id))
        if new:
            self.scores.count(new, new.person)

    def _wait_for_reaction(self, notification: Notification) -> None:
        window = self._env.settings.outcome_tracker.observation_delay_seconds
        delay = min(notification.time + window - self._env.clock.now(), window)
        give_up = partial(self._give_up, notification.id)
        self._env.alarms.set(("notification", notification.id), delay, give_up)

    def _give_up(self, notification_id: str) -> None:
        if (notification := self.table.get(notification_id)) is None or notification.reaction:
            return
        if self._env.may_record(notification.person):
            self.react(notification, NotificationReaction.IGNORED, source=ReactionSource.SILENCE)
        else:  # We were not listening, so the silence says nothing.
            self._unrecorded.append(notification)
            self.table.remove(notification_id)

    def _resume(self) -> None:
        for notification in self.table:
            if notification.reaction is None:
                self._wait_for_reaction(notification)

    def _hear(self, heard: Heard) -> None:
        notification = self._just_announced(heard)
        if notification is None or notification.source is ReactionSource.SERVICE:
            return
        if reaction := spoken_reaction(heard, self._env.phrases):
            self._last_spoken = (heard.turn.id, notification)
            self.react(notification, reaction, heard.turn.speaker.person, ReactionSource.SPOKEN)

    def _just_announced(self, heard: Heard) -> Notification | None:
        """Return what the speaker was last told, unless they have asked for something since."""
        turn, subject = heard.turn, heard.understanding.subject
        start = turn.time - self._env.settings.response_quality.followup_window_seconds
        for one in islice(self._since(start), _SPOKEN_CANDIDATES):
            # A satellite cannot tell who speaks, so it may well be the addressee.
            anyone = turn.speaker.person is None and turn.speaker.user_id is None
            if one.time <= turn.time and (anyone or one.person in (None, turn.speaker.person)):
                asked_since = subject and (subject.turn.time, subject.turn.id) > (one.time, one.id)
                return None if asked_since else one
        return None

    def _retract(self, turn_id: str) -> None:
        if self._last_spoken and self._last_spoken[0] == turn_id:
            before = self._last_spoken[1]
            if (now := self.table.get(before.id)) and now.source is ReactionSource.SPOKEN:
                self.scores.take_back(now)
                self.table.put(before)

    def _clear_memory(self) -> None:
        self._unrecorded.clear()
        self._recipients.clear()
        self._last_spoken = None
