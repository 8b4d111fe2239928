"""Finds the turn that a rating is about."""

from collections import OrderedDict
from dataclasses import replace

from ....core.environment import Environment
from ....core.facts import Failure, Heard, Said, Speaker
from ....core.house import common_area
from ....devices import domain_in
from ...knowledge.engine import KnowledgeStore
from ...knowledge.engine.wording import subject_of
from ...quality.engine import Exchange, QualityTracker, Result
from .records import RatedTurn

_REMEMBERED = 50
_MEMORY_SECONDS = 3600
_FAILURES = {Result.FAILED: Failure.FAILED, Result.NOT_UNDERSTOOD: Failure.NOT_UNDERSTOOD}


class Turns:
    """The last hour is in memory, so that a turn can be rated even if its words are not stored."""

    def __init__(self, env: Environment, quality: QualityTracker, store: KnowledgeStore) -> None:
        """Follow what is forgotten."""
        self._env = env
        self._quality = quality
        self._usage = store.usage
        self._recent: OrderedDict[str, tuple[Said, bool]] = OrderedDict()
        env.forgotten.connect(self._recent.clear)
        env.reconfigured.connect(self._recent.clear)
        env.retracted.connect(self.drop)

    def remember(self, heard: Heard) -> None:
        """Keep a turn that is more than a reaction."""
        said = Said(heard.turn, heard.understanding.reading, heard.reply)
        self._recent[heard.turn.id] = (said, heard.private)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        self._env.alarms.set("rated_turns", _MEMORY_SECONDS, self._recent.clear)

    def drop(self, turn_id: str) -> None:
        """Forget a turn."""
        self._recent.pop(turn_id, None)

    def get(self, turn_id: str) -> RatedTurn | None:
        """Return a turn by its id."""
        if turn_id in self._recent:
            return self._of_said(*self._recent[turn_id])
        exchange = self._quality.exchanges.get(turn_id)
        return self._of_exchange(exchange) if exchange else None

    def last(self, speaker: Speaker) -> RatedTurn | None:
        """Return a person's last turn, or an unknown speaker's last at the same device."""
        anywhere = speaker.person is not None or speaker.device_id is None
        for said, private in reversed(self._recent.values()):
            by = said.turn.speaker
            if by.person == speaker.person and (anywhere or by.device_id == speaker.device_id):
                return self._of_said(said, private)
        exchange = self._quality.latest(speaker.person) if anywhere else None
        return self._of_exchange(exchange) if exchange else None

    def _of_said(self, said: Said, private: bool) -> RatedTurn:
        turn, reading = said.turn, said.reading
        entity_ids = [entity_id for action in turn.actions for entity_id in action.entity_ids]
        acted_on = (domain_in(action.action_type) for action in turn.actions)
        rated = RatedTurn(
            id=turn.id,
            person=turn.speaker.person,
            text=turn.text,
            reply=turn.reply,
            language=turn.language,
            agent_id=turn.agent_id,
            failure=turn.failure,
            acted=bool(turn.actions),
            subject=next(acted_on, None) or min(reading.domains, default=None),
            topic=common_area(self._env.house, entity_ids) or next(iter(reading.areas), None),
            knowledge_ids=self._usage.used_in(turn.id),
        )
        return replace(rated, text=None, reply=None, private=True) if private else rated

    def _of_exchange(self, exchange: Exchange) -> RatedTurn:
        return RatedTurn(
            id=exchange.id,
            person=exchange.person,
            text=exchange.text,
            reply=exchange.reply,
            language=exchange.language,
            agent_id=exchange.agent_id,
            failure=_FAILURES.get(exchange.own_result),
            acted=bool(exchange.action_ids),
            subject=subject_of(exchange.text or "", self._env.reader.words),
            knowledge_ids=self._usage.used_in(exchange.id) or exchange.knowledge_ids,
            private=exchange.text is None and self._env.settings.privacy.store_transcripts,
        )
