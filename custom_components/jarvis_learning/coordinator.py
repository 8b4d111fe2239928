"""Wires the trackers to Home Assistant: facts go in; events, entity updates and writes come out."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from itertools import product
import logging
from typing import Any, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator

from .acting.agent import AgentRouter
from .acting.agent.pipelines import all_pipelines
from .acting.parts import ActingParts
from .acting.teaching.parts import RecentLessons, TeachingParts
from .ai import Models
from .const import DOMAIN
from .core.environment import Environment
from .core.facts import Change, Speaker, Turn
from .core.items import as_item
from .core.record import HOUR, Record
from .core.settings import Settings
from .core.table import EVERYONE, Share, Table
from .exceptions import invalid
from .features.fixes.recognition import async_matches_loosely
from .features.knowledge.library import Library
from .features.knowledge.parts import KnowledgeParts
from .features.teaching.names import TaughtNames
from .language import Reader
from .language.guard_words import GuardWords
from .language.phrasebook import Phrasebook
from .learner import Learner
from .observe import Guard, HassAlarms, HassClock, HouseView, Observer
from .observe.identities import Identities
from .observe.open_turn import OpenTurn
from .runtime import RULE_WORDS, SETTINGS, STORAGE
from .settings import settings_from_options
from .settings.stored_options import StoredOptions, is_rename
from .storage import Storage

_LOGGER = logging.getLogger(__name__)

_PUBLISH_INTERVAL = 1.0

type LearningConfigEntry = ConfigEntry[LearningCoordinator]


class LearningCoordinator(DataUpdateCoordinator[frozenset[str]]):
    """The one way to change what is learned. `data` names the tables that last changed."""

    config_entry: LearningConfigEntry

    def __init__(
        self,
        hass: HomeAssistant,
        entry: LearningConfigEntry,
        reader: Reader,
        phrases: Phrasebook,
        guard_words: GuardWords,
    ) -> None:
        """Make the parts. Nothing runs before `async_start`."""
        super().__init__(hass, _LOGGER, config_entry=entry, name=DOMAIN)
        self.data = frozenset()
        guard = Guard(hass, guard_words, lambda: self.settings.acting.guarded_entities)
        self.house = HouseView(hass, reader, guard)
        self.clock = HassClock()
        self._alarms = HassAlarms(hass, self._ring)
        self.env = Environment(
            clock=self.clock, alarms=self._alarms, house=self.house, reader=reader, phrases=phrases
        )
        self.env.settings = settings_from_options(entry.options)
        self.house.people.identities = Identities(self.env, entry.entry_id)
        self.env.ledger.restored.connect(self.house.people.review)
        self.learner = Learner(self.env)
        self.storage = Storage(hass, entry, self.env.ledger, lambda: self.publish(STORAGE))
        self.models = Models(hass, lambda: self.settings)
        self.library = Library(hass)
        self.knowledge = KnowledgeParts(self.learner.knowledge, self.library, self.learner.errors)
        self.options = StoredOptions(self, self.learner.settings_copy, self.apply_options)
        self.observer = Observer(hass, self.house, self)
        learner = self.learner
        self.acting = ActingParts(
            self,
            learner.dialogue,
            learner.rules,
            TeachingParts(
                learner.outcomes,
                learner.corrections,
                learner.rule_learning,
                learner.knowledge,
                TaughtNames(self, learner.fixes),
                RecentLessons(self.env),
            ),
            learner.phrases,
            learner.phrase_learning,
            learner.fixes,
            partial(async_matches_loosely, hass),
            learner.prompt,
            learner.loops,
            learner.errors,
            self.knowledge.async_retrieve,
        )
        self.router = AgentRouter(self.acting)
        self._unsubscribe: list[Callable[[], None]] = []
        self._cooling = False
        self._rules_shown: object = None
        self._whose: frozenset[Share] = frozenset()

    @property
    def settings(self) -> Settings:
        """The settings in force."""
        return self.env.settings

    async def async_start(self) -> None:
        """Load what was learned and start observing."""
        self.options.async_setup()  # Restored settings must hold before any bound does.
        await self.house.languages.async_start(self._languages())
        await self.storage.async_load()
        self.learner.outcomes.watches.entities_changed.connect(self.observer.follow)
        self.env.forgotten.connect(self.observer.forget)
        self.env.ledger.erased.connect(self.observer.forget_turns)
        with self.changing():
            self.env.ledger.restored.send()
        await asyncio.sleep(0)  # Each of these reads whole stores.
        with self.changing():
            self._expire()
        await asyncio.sleep(0)
        bus = self.hass.bus
        self._unsubscribe = [
            *self.house.async_start(),
            *self.house.people.async_follow(self.changing),
            *self.observer.async_start(),
            self.observer.began.connect(self._use_language),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._follow_rename, is_rename),
            bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stop),
            async_at_started(self.hass, self._resume),
        ]

    @override
    async def async_shutdown(self) -> None:
        """Stop observing, and write what is left."""
        while self._unsubscribe:
            self._unsubscribe.pop()()
        self._alarms.stop()
        await super().async_shutdown()
        await self.models.async_close()
        await self.storage.async_close()

    @contextmanager
    def changing(self) -> Iterator[Learner]:
        """Change what is learned. Events fire at once; entities and storage follow shortly."""
        try:
            yield self.learner
        finally:
            ledger = self.env.ledger
            if not self._cooling:
                self._publish_changes()
            if ledger.has_announcements:
                self.publish()
            elif ledger.has_unsaved:
                self.storage.schedule()

    @asynccontextmanager
    async def storing(self, *, erase: bool = False) -> AsyncIterator[Learner]:
        """Change what is learned for a caller, who waits until it is written locally.

        With `erase`, what was removed leaves no trace in a file.
        """
        try:
            yield self.learner
        finally:
            self.publish()
        await self.storage.async_flush(erase=erase)

    @callback
    def publish(self, *topics: str) -> None:
        """Tell entities and the panel now of changed tables and other topics, then fire events."""
        ledger = self.env.ledger
        if ledger.has_unsaved:
            self.storage.schedule()
        tables, self._whose = ledger.take_unpublished()
        if self.learner.rules.table.name in tables and self._rules_read_differently():
            tables |= {RULE_WORDS}
        if changed := tables.union(topics):
            self.async_set_updated_data(changed)
        for news in ledger.take_announcements():
            item = self.item(news.table, news.record, transcripts=False)
            self.hass.bus.async_fire(f"{DOMAIN}_{news.kind}", item)

    def concerns(self, person: str, tables: Iterable[str]) -> bool:
        """Tell whether the last update may have changed a person's figures from these tables."""
        shares = product(tables, (person, EVERYONE))
        return SETTINGS in self.data or not self._whose.isdisjoint(shares)

    @callback
    def apply_options(self) -> None:
        """Put the config entry's options in force."""
        if (settings := settings_from_options(self.config_entry.options)) != self.settings:
            self.learner.configure(settings)
            self.publish(SETTINGS)

    def item[R: Record](
        self, table: Table[R], record: R, language: str | None = None, *, transcripts: bool = True
    ) -> dict[str, Any]:
        """Return a record as services and the panel show it."""
        language = language or self.house.language
        return as_item(table, record, self.house, language, transcripts=transcripts)

    def speaker(
        self, user_id: str | None, device_id: str | None = None, satellite_id: str | None = None
    ) -> Speaker:
        """Return who speaks, and where."""
        return self.house.people.speaker(self.settings.speakers, user_id, device_id, satellite_id)

    def is_watching(self, entity_id: str) -> bool:
        """Tell whether an entity's changes matter to a pending observation."""
        return self.learner.outcomes.watches.covers(entity_id)

    @callback
    def take_turn(self, turn: Turn) -> None:
        """Learn from a finished turn."""
        self.house.languages.use(turn.language)
        with self.changing() as learner:
            learner.hear(turn)

    @callback
    def take_change(self, change: Change) -> None:
        """Learn from a watched entity's change."""
        with self.changing() as learner:
            learner.outcomes.see(change)

    @callback
    def set_conversing(self, conversing: bool) -> None:
        """Make our own model jobs and Redis writes yield to a live conversation."""
        self.models.set_conversing(conversing)
        self.storage.set_conversing(conversing)

    def _publish_changes(self) -> None:
        """Publish at most once a second, however busy the house is."""
        self._cooling = self.env.ledger.has_unpublished
        if self._cooling:
            self._alarms.set("publish", _PUBLISH_INTERVAL, self._publish_changes)
            self.publish()

    def _rules_read_differently(self) -> bool:
        shown = self._rules_shown
        self._rules_shown = (self.house.revision, self.learner.rules.statements())
        return shown != self._rules_shown

    def _ring(self, action: Callable[[], None]) -> None:
        with self.changing():
            action()

    def _expire(self) -> None:
        ledger = self.env.ledger
        is_idle = not ledger.has_unsaved
        ledger.enforce_bounds(self.clock.now())
        if is_idle and not ledger.has_announcements:  # The next start would expire the same.
            self.storage.postpone()
        self._alarms.set("expire", HOUR, self._expire)

    def _languages(self) -> list[str]:
        return [self.house.language, *(pipeline.language for pipeline in all_pipelines(self.hass))]

    def _use_language(self, turn: OpenTurn) -> None:
        self.house.languages.use(self.observer.language_of(turn.language))

    @callback
    def _resume(self, _hass: HomeAssistant) -> None:
        self.house.languages.use(*self._languages())
        pending = self.learner.outcomes.watches.table
        entity_ids = {entity_id for watch in pending for entity_id in watch.draft.entity_ids}
        with self.changing() as learner:
            learner.outcomes.resume(self.observer.snapshot(entity_ids))

    @callback
    def _follow_rename(self, event: Event[Any]) -> None:
        self.observer.settle()
        with self.changing():
            self.env.ledger.rename_entity(event.data["old_entity_id"], event.data["entity_id"])

    async def _async_stop(self, _event: Event) -> None:
        await self.async_shutdown()


@callback
def async_find_coordinator(hass: HomeAssistant) -> LearningCoordinator | None:
    """Return the coordinator while the integration is loaded."""
    entries: list[LearningConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    return entries[0].runtime_data if entries else None


@callback
def async_get_coordinator(hass: HomeAssistant) -> LearningCoordinator:
    """Return the coordinator, or raise a translated error."""
    if (coordinator := async_find_coordinator(hass)) is None:
        raise invalid("not_loaded")
    return coordinator
