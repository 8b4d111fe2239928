"""The pending observations, found by their entities."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ...core.environment import Environment
from ...core.facts import Change, Origin, OriginKind
from ...core.signals import Signal
from .records import Report, Track, Watch

_MOST_WATCHES = 1000
_MOST_REPORTS = 48
_FIRST_REPORTS_KEPT = 16


class Watches:
    """Holds the timelines. It judges nothing."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self.table = env.ledger.table("pending", Watch)
        self.entities_changed: Signal[[str]] = Signal()
        """Sent with an entity id when the first watch on it opens or the last one closes."""
        self._by_entity: dict[str, dict[str, None]] = {}
        self.table.changed.connect(self._index)
        env.ledger.restored.connect(self._reindex)

    @property
    def is_full(self) -> bool:
        """Whether the oldest watch has to close early."""
        return len(self.table) > _MOST_WATCHES

    def covers(self, entity_id: str) -> bool:
        """Tell whether an entity is being watched."""
        return entity_id in self._by_entity

    def of_entity(self, entity_id: str) -> Iterator[Watch]:
        """Yield the watches that still follow an entity."""
        for watch_id in list(self._by_entity.get(entity_id, ())):
            if watch := self.table.get(watch_id):
                yield watch

    def release(self, watch: Watch, entity_id: str) -> None:
        """Stop following an entity for a watch whose finding on it can no longer change."""
        watch_ids = self._by_entity.get(entity_id, {})
        if watch_ids.pop(watch.id, False) is None and not watch_ids:
            del self._by_entity[entity_id]
            self.entities_changed.send(entity_id)

    def _index(self, old: Watch | None, new: Watch | None) -> None:
        if new and not old:
            for track in new.tracks:
                if track.target.wanted:
                    self._follow(new, track.target.entity_id)
        elif old and not new:
            for track in old.tracks:
                self.release(old, track.target.entity_id)

    def _follow(self, watch: Watch, entity_id: str) -> None:
        first = entity_id not in self._by_entity
        self._by_entity.setdefault(entity_id, {})[watch.id] = None
        if first:
            self.entities_changed.send(entity_id)

    def _reindex(self) -> None:
        stale, self._by_entity = self._by_entity, {}
        for watch in self.table:
            self._index(None, watch)
        for entity_id in stale.keys() - self._by_entity.keys():
            self.entities_changed.send(entity_id)


def with_change(watch: Watch, change: Change) -> Watch:
    """Return the watch with a change in its timeline; the same watch if that is no news."""
    tracks = tuple(
        _extended(track, change, change.time - watch.time)
        if track.target.entity_id == change.entity_id
        else track
        for track in watch.tracks
    )
    return watch if tracks == watch.tracks else replace(watch, tracks=tracks)


def without_author(watch: Watch, person: str) -> Watch:
    """Return the watch with a person's changes put down to a stranger."""
    return _with_origin(watch, Origin(OriginKind.USER, "someone"), lambda old: old.who == person)


def without_requests(watch: Watch) -> Watch:
    """Return the watch as if no later request had been about it."""
    later = Origin(OriginKind.SUPERSEDED)
    return _with_origin(watch, later, lambda old: old.kind is OriginKind.ASSISTANT)


def _with_origin(watch: Watch, origin: Origin, instead_of: Callable[[Origin], bool]) -> Watch:
    def changed(report: Report) -> Report:
        return replace(report, origin=origin) if instead_of(report.origin) else report

    tracks = (Track(track.target, tuple(map(changed, track.reports))) for track in watch.tracks)
    return replace(watch, tracks=tuple(tracks))


def _extended(track: Track, change: Change, after: float) -> Track:
    reports = track.reports
    last = reports[-1].setting if reports else track.target.before
    is_request = change.origin.kind in (OriginKind.ASSISTANT, OriginKind.SUPERSEDED)
    if change.setting == last and not is_request:
        return track
    if len(reports) >= _MOST_REPORTS:
        reports = reports[:_FIRST_REPORTS_KEPT] + reports[_FIRST_REPORTS_KEPT + 1 :]
    after = round(max(after, reports[-1].after if reports else 0), 3)
    return Track(track.target, (*reports, Report(after, change.setting, change.origin)))
