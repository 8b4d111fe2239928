"""The score of each event type and person."""

from dataclasses import replace

from ....core.counters import latest
from ....core.environment import Environment
from ....core.members import is_own_call
from ....core.record import DAY
from ....core.table import Role
from .records import Kind, Notification, NotificationScore

_MOST_SCORES = 1000

type _Key = tuple[str, str | None]


class Scores:
    """Keeps the scores. Where nothing may be recorded, cooldowns live in memory only."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._env = env
        self._ids: dict[str, dict[str | None, str]] = {}
        self._unrecorded: dict[_Key, NotificationScore] = {}
        self.table = env.ledger.table(
            "notification_scores",
            NotificationScore,
            role=Role.SUMMARY,
            limit=_MOST_SCORES,
            max_age=365 * DAY,
        )
        self.table.follow(self._index)
        env.ledger.restored.connect(self._reindex)
        env.forgotten.connect(self._unrecorded.clear)

    def get(self, event_type: str, person: str | None) -> NotificationScore:
        """Return how an event type has fared with a person, or with the household."""
        return self._unrecorded.get((event_type, person)) or self._stored(event_type, person)

    def kind_of(self, event_type: str) -> Kind:
        """Return the kind last used for an event type."""
        scores = self._of_everyone(event_type)
        return max(scores, key=lambda score: score.time).kind if scores else Kind.NOTICE

    def note_kind(self, event_type: str, person: str | None, kind: Kind) -> None:
        """Remember the kind of a request, also of one that is held back."""
        if self._env.may_record(person) and kind is not self.kind_of(event_type):
            everyones = [] if is_own_call(person) else self._of_everyone(event_type)
            for score in everyones or [self._stored(event_type, person)]:
                self.table.put(replace(score, kind=kind))

    def note_sent(self, notification: Notification) -> None:
        """Start the cooldown."""
        key, now = (notification.event_type, notification.person), notification.time
        score = replace(self._stored(*key), time=now, sent=now, mode=notification.mode)
        self._unrecorded.pop(key, None)
        if self._env.may_record(notification.person):
            self.table.put(score, renew=True)
            return
        self._unrecorded[key] = score
        if len(self._unrecorded) > _MOST_SCORES:
            del self._unrecorded[next(iter(self._unrecorded))]

    def count(self, notification: Notification, person: str | None) -> None:
        """Let a notification's reaction count for a person, in place of any earlier one."""
        if notification.reaction is not None:
            self._unrecorded.pop((notification.event_type, person), None)
            score = self._stored(notification.event_type, person)
            recent = latest({**score.recent, notification.id: notification.reaction})
            time = max(score.time, notification.time)
            self.table.put(replace(score, time=time, recent=recent), renew=True)

    def take_back(self, notification: Notification) -> None:
        """Take a notification's reaction out of every score."""
        for score in self._of_everyone(notification.event_type):
            if notification.id in score.recent:
                rest = {key: one for key, one in score.recent.items() if key != notification.id}
                self.table.put(replace(score, recent=rest))

    def _stored(self, event_type: str, person: str | None) -> NotificationScore:
        return self.table.get(self._ids.get(event_type, {}).get(person)) or NotificationScore(
            id=self._env.new_id(),
            time=self._env.clock.now(),
            person=person,
            event_type=event_type,
            kind=self.kind_of(event_type),
        )

    def _of_everyone(self, event_type: str) -> list[NotificationScore]:
        return list(filter(None, map(self.table.get, self._ids.get(event_type, {}).values())))

    def _index(self, old: NotificationScore | None, new: NotificationScore | None) -> None:
        if new:
            self._ids.setdefault(new.event_type, {})[new.person] = new.id
        elif old and self._ids.get(old.event_type, {}).get(old.person) == old.id:
            del self._ids[old.event_type][old.person]
            if not self._ids[old.event_type]:
                del self._ids[old.event_type]

    def _reindex(self) -> None:
        self._ids = {}
        for score in self.table:
            self._index(None, score)
