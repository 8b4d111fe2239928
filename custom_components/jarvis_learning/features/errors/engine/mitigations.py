"""Starts a mitigation for several errors of a kind, and ends it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
import itertools
import logging
from typing import Any

from ....core.environment import Environment
from ....core.record import HOUR
from ....core.table import Role, Table
from .finding import is_known_name
from .records import MEASURES, Error, ErrorType, Measure, Mitigation

_LOGGER = logging.getLogger(__name__)

_MOST = 50
_MOST_ENTITIES = 50


class Mitigations:
    """Each ends after its time to live, when what failed works again, or when it is forgotten."""

    def __init__(self, env: Environment, errors: Table[Error]) -> None:
        """Create the table."""
        self._env = env
        self._errors = errors
        self.table = env.ledger.table(
            "mitigations",
            Mitigation,
            role=Role.CONCLUSION,
            limit=_MOST,
            describe=first_entity,
            describe_for=self._spoken_name,
        )
        self.table.follow(self._list_avoided)
        errors.changed.connect(self._follow_error)
        env.forgotten.connect(self._end_unfounded)
        env.ledger.restored.connect(self._restore)
        env.reconfigured.connect(self._restore)

    def active(self, measure: Measure | None = None) -> list[Mitigation]:
        """Return the mitigations in force, the oldest first."""
        return [m for m in self.table if measure in (None, m.mitigation)]

    def consider(self, error: Error) -> Mitigation | None:
        """Return the mitigation for a new error's kind, starting it if this error is enough."""
        running = next((m for m in self.table if self._covers(m, error)), None)
        if error.by_member:
            return running
        if running:
            return self.table.put(replace(running, entity_ids=_entities((running, error))))
        settings, fallback = self._env.settings.error_patterns, self._env.settings.agent.fallback
        if error.error_type is ErrorType.TIMEOUT and fallback and error.agent_id == fallback:
            return None
        since = error.time - settings.mitigation_ttl_hours * HOUR
        recent = itertools.takewhile(lambda e: e.time > since, reversed(self._errors))
        alike = [e for e in recent if not (e.recovered or e.by_member) and error.is_like(e)]
        if len(alike) < settings.min_occurrences_for_mitigation:
            return None
        # A name that exists was not found for another reason, such as the wrong room.
        return None if error.name and is_known_name(error.name, self._env) else self._start(alike)

    def entity_works(self, entity_id: str) -> None:
        """Take an entity out of its mitigations, and end those that were about it alone."""
        for mitigation in self.active():
            others = tuple(other for other in mitigation.entity_ids if other != entity_id)
            if others == mitigation.entity_ids or mitigation.mitigation is Measure.USE_FALLBACK:
                continue
            if others:
                self.table.put(replace(mitigation, entity_ids=others))
            else:
                self.recover(mitigation)

    def recover(self, mitigation: Mitigation) -> None:
        """End a mitigation, and make its errors count towards no other."""
        for error in [error for error in self._errors if self._covers(mitigation, error)]:
            self._errors.put(replace(error, recovered=True))
        self._end(mitigation.id)

    def errors_behind(self, mitigation: Mitigation) -> list[Error]:
        """Return the errors that started a mitigation, as far as they are still kept."""
        return [error for error in map(self._errors.get, mitigation.evidence) if error]

    def about_names(self) -> list[Mitigation]:
        """Return the mitigations for a name that the house lacked."""
        return [m for m in self.active(Measure.AVOID_ENTITY) if not m.entity_ids]

    def end_known_names(self) -> None:
        """End those whose name something has been given since."""
        for mitigation in self.about_names():
            errors = self.errors_behind(mitigation)[:1]
            if any(error.name and is_known_name(error.name, self._env) for error in errors):
                self.recover(mitigation)

    def _spoken_name(
        self, mitigation: Mitigation, may_see: Callable[[str], bool]
    ) -> dict[str, Any]:
        errors = (e for e in self.errors_behind(mitigation) if may_see(e.person or ""))
        return {"name": next((error.name for error in errors if error.name), None)}

    def _start(self, errors: list[Error]) -> Mitigation:
        env, latest = self._env, errors[0]
        now = env.clock.now()
        mitigation = Mitigation(
            id=env.new_id(),
            time=now,
            mitigation=MEASURES[latest.error_type],
            error_type=latest.error_type,
            action_type=latest.action_type,
            entity_ids=_entities(errors),
            agent_id=latest.agent_id,
            until=now + env.settings.error_patterns.mitigation_ttl_hours * HOUR,
            evidence=tuple(error.id for error in errors),
        )
        self._arm(self.table.put(mitigation))
        env.ledger.announce("mitigation", self.table, mitigation)
        _LOGGER.info("Mitigation: %s (%s)", mitigation.mitigation, mitigation.action_type)
        return mitigation

    def _covers(self, mitigation: Mitigation, error: Error) -> bool:
        if mitigation.error_type is not error.error_type:
            return False
        if error.error_type is not ErrorType.ENTITY_NOT_FOUND:
            agents = {mitigation.agent_id, error.agent_id} - {None}
            return mitigation.action_type == error.action_type and len(agents) < 2
        if mitigation.entity_ids:
            return mitigation.entity_ids == error.entity_ids
        return any(map(error.is_like, self.errors_behind(mitigation)[:1]))

    def _arm(self, mitigation: Mitigation) -> None:
        left = min(mitigation.until - self._env.clock.now(), mitigation.until - mitigation.time)
        if left > 0:
            key = ("mitigation", mitigation.id)
            self._env.alarms.set(key, left, partial(self._end, mitigation.id))
        else:
            self._end(mitigation.id)

    def _end(self, mitigation_id: str) -> None:
        self._env.alarms.cancel(("mitigation", mitigation_id))
        if ended := self.table.remove(mitigation_id):
            _LOGGER.info("Mitigation ended: %s (%s)", ended.mitigation, ended.action_type)

    def _restore(self) -> None:
        env = self._env
        for mitigation in self.active():
            hidden = any(map(env.excludes_entity, mitigation.entity_ids))
            if env.settings.error_patterns.enabled and not hidden:
                self._arm(mitigation)
            else:
                self._end(mitigation.id)
        self._list_avoided()

    def _follow_error(self, old: Error | None, new: Error | None) -> None:
        if old and not new:
            for mitigation in [m for m in self.table if old.id in m.evidence]:
                self._end(mitigation.id)

    def _end_unfounded(self) -> None:
        for mitigation in self.active():
            if len(self.errors_behind(mitigation)) < len(mitigation.evidence):
                self._end(mitigation.id)

    def _list_avoided(self, *_records: object) -> None:
        avoiding = self.active(Measure.AVOID_ENTITY)
        self._env.avoided = frozenset(e for mitigation in avoiding for e in mitigation.entity_ids)


def first_entity(record: Error | Mitigation, _language: str) -> dict[str, Any]:
    """Return the key `entity_id` of a record's item."""
    return {"entity_id": record.entity_ids[0] if record.entity_ids else None}


def _entities(records: Iterable[Error | Mitigation]) -> tuple[str, ...]:
    found = dict.fromkeys(entity_id for record in records for entity_id in record.entity_ids)
    return tuple(found)[:_MOST_ENTITIES]
