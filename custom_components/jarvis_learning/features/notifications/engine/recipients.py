"""Lets one notification go to several phones or speakers, each of which asks by itself."""

from dataclasses import dataclass

from ....core.record import Timestamp
from .verdicts import Decision, Ground, NotificationRequest

_SAME_OCCASION_SECONDS = 60
_MOST = 100


@dataclass(frozen=True, slots=True)
class _Sent:
    time: Timestamp
    decision: Decision
    recipients: set[str | None]


class Recipients:
    """Who got the last notification of each event type and person. In memory only."""

    def __init__(self) -> None:
        """Start with nothing sent."""
        self._sent: dict[tuple[str, str | None], _Sent] = {}

    def note(self, request: NotificationRequest, decision: Decision, now: Timestamp) -> None:
        """Remember a notification that was allowed."""
        key = (request.event_type, request.person)
        self._sent.pop(key, None)
        self._sent[key] = _Sent(now, decision, {request.recipient})
        if len(self._sent) > _MOST:
            del self._sent[next(iter(self._sent))]

    def join(self, request: NotificationRequest, held: Decision, now: Timestamp) -> Decision:
        """Return what has just been allowed, if only that holds back a further recipient."""
        sent = self._sent.get((request.event_type, request.person))
        if (
            sent is None
            or held.reason not in (Ground.COOLDOWN, Ground.QUIET)
            or not 0 <= now - sent.time < _SAME_OCCASION_SECONDS
            or request.recipient is None
            or request.recipient in sent.recipients
        ):
            return held
        sent.recipients.add(request.recipient)
        return sent.decision

    def clear(self) -> None:
        """Forget who got what."""
        self._sent.clear()
