"""Sorts reactions under the thresholds that they speak about."""

from ...thresholds.engine import Evidence, Threshold, Thresholds
from .records import Kind, Mode
from .tracker import NotificationTracker

_LATEST_REACTIONS = 100
_BY_KIND = {
    Kind.NOTICE: Threshold.BASE_COOLDOWN,
    Kind.INSIGHT: Threshold.INSIGHT_COOLDOWN,
    Kind.ANTICIPATION: Threshold.MIN_CONFIDENCE,
    Kind.ENERGY: Threshold.ENERGY_ANOMALY,
}
_BY_MODE = {Mode.ASK: Threshold.ASK, Mode.SUGGEST: Threshold.SUGGEST}


def gather_evidence(
    notifications: NotificationTracker, thresholds: Thresholds
) -> dict[Threshold, Evidence]:
    """Return each threshold's latest reactions since it last moved or was decided on."""
    after = {threshold: thresholds.evidence_after(threshold) for threshold in Threshold}
    welcomed: dict[Threshold, list[bool]] = {threshold: [] for threshold in Threshold}
    event_types = {notification.event_type for notification in notifications.table}
    kinds = {event_type: notifications.scores.kind_of(event_type) for event_type in event_types}
    for one in notifications.table:
        if one.reaction is not None:
            for threshold in _governing(kinds[one.event_type], one.mode):
                if one.id > after[threshold]:
                    welcomed[threshold].append(one.reaction.is_welcome)
    latest = {threshold: votes[-_LATEST_REACTIONS:] for threshold, votes in welcomed.items()}
    return {name: Evidence(votes.count(True), votes.count(False)) for name, votes in latest.items()}


def _governing(kind: Kind, mode: Mode | None) -> list[Threshold]:
    found = [_BY_KIND[kind]] if kind in _BY_KIND else []
    return [*found, _BY_MODE[mode]] if mode and kind is Kind.ANTICIPATION else found
