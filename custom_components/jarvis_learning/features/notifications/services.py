"""Services with which an automation asks before it announces, and reports the reaction."""

import math

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME, PERSON
from ...api.request import Request, Response, Service
from ...exceptions import invalid
from .engine import (
    Kind,
    Notification,
    NotificationReaction,
    NotificationRequest,
    NotificationTracker,
)


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise vol.Invalid("expected a finite number")
    return value


def _printable(text: str) -> str:
    if not text.isprintable():
        raise vol.Invalid("expected one line of printable text")
    return text


_EVENT_TYPE = vol.All(cv.string, vol.Strip, vol.Length(min=1, max=100), _printable)
_NUMBER = vol.All(vol.Coerce(float), _finite)


async def _request_notification(request: Request, tracker: NotificationTracker) -> Response:
    data = request.data
    asked = NotificationRequest(
        event_type=data["event_type"],
        person=request.acting_person(),
        kind=Kind(data.get("kind", Kind.NOTICE)),
        confidence=data.get("confidence"),
        deviation_percent=data.get("deviation_percent"),
        recipient=data.get("recipient"),
    )
    if asked.kind is Kind.CRITICAL:  # Not even a slow or full disk may hold it back.
        with request.runtime.changing():
            decision = tracker.request(asked)
    else:
        async with request.runtime.storing():
            decision = tracker.request(asked)
    return {
        "allowed": decision.allowed,
        "notification_id": decision.notification_id,
        "mode": decision.mode.value if decision.mode else None,
        "reason": decision.reason.value,
        "retry_after": decision.retry_after,
    }


async def _record_feedback(request: Request, tracker: NotificationTracker) -> Response:
    person, reaction = request.acting_person(), NotificationReaction(request.data["reaction"])
    notification = _notification(request, tracker, person)
    # An administrator who reports on someone else's notification is not the one who reacted.
    reacting = notification.person or person
    async with request.runtime.storing():
        return {"score": tracker.react(notification, reaction, reacting)}


def _notification(
    request: Request, tracker: NotificationTracker, person: str | None
) -> Notification:
    if (notification_id := request.data.get("notification_id")) is None:
        if "event_type" not in request.data:
            raise invalid("notification_not_named")
        return tracker.awaiting(request.data["event_type"], person)
    if (notification := tracker.find(notification_id)) is None:
        raise invalid("unknown_notification", id=notification_id)
    if notification.person not in (None, request.own_person):
        request.require_admin()
    return notification


SERVICES = (
    Service(
        "request_notification",
        {
            vol.Required("event_type"): _EVENT_TYPE,
            **PERSON,
            vol.Optional("kind"): vol.In([kind.value for kind in Kind]),
            vol.Optional("confidence"): vol.All(_NUMBER, vol.Range(min=0, max=1)),
            vol.Optional("deviation_percent"): _NUMBER,
            vol.Optional("recipient"): NAME,
        },
        _request_notification,
    ),
    Service(
        "record_notification_feedback",
        {
            vol.Optional("notification_id"): NAME,
            vol.Optional("event_type"): _EVENT_TYPE,
            vol.Required("reaction"): vol.In([reaction.value for reaction in NotificationReaction]),
            **PERSON,
        },
        _record_feedback,
    ),
)
