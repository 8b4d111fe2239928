"""Stored entries, shipped profiles and rules, as one collection to search and to show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ....core.environment import Environment
from ....core.table import Table
from ....devices import domain_in
from ....language import MixedLexicon
from ....language.folders import FALLBACK_LANGUAGE, base_language
from ....learning.rules import Rule, RuleBook, RuleStatus
from .records import Audience, Card, Entry, EntrySource, EntryStatus, EntryType, Scope, Shelf

RULE_PREFIX = "rule-"


def shelf_of(entry: Entry) -> Shelf:
    """Return what decides who finds an entry."""
    return Shelf(entry.owner, entry.agent_id, entry.source, entry.stale)


class Catalog:
    """A rule's entry holds no words: it shows the rule as it is now, and goes with it."""

    def __init__(self, env: Environment, table: Table[Entry], rules: RuleBook) -> None:
        """Follow the rules."""
        self._env = env
        self._table = table
        self._rules = rules
        self._mirrored: set[str] = set()
        self._profiles: dict[str, Entry] = {}
        self._profile_languages: tuple[str, ...] = ()
        self.profile_uses: Counter[str] = Counter()
        """Counted in memory, so that a profile never causes a write."""
        table.changed.connect(self._follow_removal)
        rules.revised.connect(self._mirror_rules)
        env.ledger.restored.connect(self._restore)

    @property
    def words(self) -> MixedLexicon:
        """The words of the languages that are in use."""
        return self._env.reader.words

    def get(self, entry_id: str) -> Entry | None:
        """Return a stored entry or a profile."""
        return self._table.get(entry_id) or self._all_profiles().get(entry_id)

    def profiles(self, language: str) -> list[Entry]:
        """Return the shipped profiles of a language."""
        code = (
            base_language(language)
            if base_language(language) in self._env.phrases.languages
            else FALLBACK_LANGUAGE
        )
        return [
            self._all_profiles()[f"profile-{domain}-{code}"]
            for domain in self._env.phrases.keys_in("profiles")
        ]

    def ids(self) -> Iterator[str]:
        """Yield the id of everything, with the passages of documents last."""
        yield from (entry.id for entry in self._table if entry.source is not EntrySource.UPLOAD)
        yield from list(self._all_profiles())
        yield from (entry.id for entry in self._table if entry.source is EntrySource.UPLOAD)

    def card(self, entry_id: str) -> Card | None:
        """Return what the index is to hold of an entry, or None if it must not be found."""
        if (entry := self.get(entry_id)) is None or not self.is_in_force(entry):
            return None
        house = self._env.house
        rule = self.rule_of(entry)
        text = self._rules.wording.line(rule, house.language) if rule else entry.wording
        topic = entry.topic and (house.area_name(entry.topic) or entry.topic)
        tags = (entry.subject, topic, (entry.file_name or "").rpartition(".")[0])
        impersonal = entry.person is None and entry.source in (
            EntrySource.UPLOAD,
            EntrySource.SHIPPED,
        )
        return Card(entry.id, text, " ".join(filter(None, tags)), shelf_of(entry), impersonal)

    def is_in_force(self, entry: Entry) -> bool:
        """Tell whether an entry is approved, and not of a person who is excluded."""
        return entry.status is EntryStatus.APPROVED and not self._env.excludes_person(entry.owner)

    def admits(self, audience: Audience, entry: Entry) -> bool:
        """Tell whether an audience may be given an entry now."""
        return self.is_in_force(entry) and audience.admits(shelf_of(entry))

    def rule_of(self, entry: Entry) -> Rule | None:
        """Return the rule that an entry stands for."""
        if entry.source is not EntrySource.RULE:
            return None
        return self._rules.table.get(entry.id.removeprefix(RULE_PREFIX))

    def set_rule_status(self, rule: Rule, status: EntryStatus) -> None:
        """Disable a rule or let it hold again. This never lets the Jarvis agent act on it."""
        if status is not EntryStatus.APPROVED:
            self._rules.set_status(rule, RuleStatus.DISABLED)
        elif rule.status is RuleStatus.DISABLED:
            self._rules.set_status(rule, RuleStatus.ACTIVE)

    def figures(self, entry: Entry) -> tuple[int, float]:
        """Return how often an entry was used, and its quality."""
        if rule := self.rule_of(entry):
            return rule.followed, rule.confidence
        return entry.times_used + self.profile_uses[entry.id], entry.quality_score

    def describe(self, entry: Entry, language: str) -> dict[str, Any]:
        """Return the keys that an entry's item has besides its fields."""
        times_used, quality = self.figures(entry)
        item = {"text": self._text(entry, language), "times_used": times_used}
        author = None
        if entry.owner is None and entry.person and entry.status is EntryStatus.PENDING:
            author = self._env.house.person_entity_id(entry.person)
        # Members read the household's entries, but not whose feedback led to one.
        hidden = {"person": None} if entry.owner is None else {}
        shown = {"quality_score": round(quality, 3), "proposed_by": author, "speaker": None}
        return item | hidden | shown

    def _text(self, entry: Entry, language: str) -> str:
        if rule := self.rule_of(entry):
            return self._rules.wording.line(rule, language)
        return entry.markdown or entry.text or entry.wording

    def _all_profiles(self) -> dict[str, Entry]:
        if self._profile_languages != self._env.phrases.languages:
            self._profile_languages = self._env.phrases.languages
            for language in self._env.phrases.languages:
                for domain in self._env.phrases.keys_in("profiles"):
                    profile = Entry(
                        id=f"profile-{domain}-{language}",
                        time=0,
                        type=EntryType.GENERIC,
                        text=self._env.phrases.say(f"profiles.{domain}", language),
                        status=EntryStatus.APPROVED,
                        subject=domain,
                        source=EntrySource.SHIPPED,
                    )
                    self._profiles[profile.id] = profile
        return self._profiles

    def _restore(self) -> None:
        self._mirrored = {entry.id for entry in self._table if entry.source is EntrySource.RULE}
        self._mirror_rules()

    def _mirror_rules(self) -> None:
        entries = [_entry_for(rule) for rule in self._rules.table if not rule.commands]
        gone, self._mirrored = self._mirrored, {entry.id for entry in entries}
        for entry_id in gone - self._mirrored:
            self._table.remove(entry_id)
        for entry in entries:
            self._table.put(entry)

    def _follow_removal(self, old: Entry | None, new: Entry | None) -> None:
        if old and new is None and old.id in self._mirrored and (rule := self.rule_of(old)):
            self._rules.table.remove(rule.id)


def _entry_for(rule: Rule) -> Entry:
    entry = Entry(
        id=RULE_PREFIX + rule.id,
        time=rule.time,
        person=rule.person,
        type=EntryType.PREFERENCE,
        status=EntryStatus.APPROVED,
        scope=Scope.PERSON if rule.person else Scope.HOUSEHOLD,
        subject=domain_in(rule.action_type)[:64],
        topic=(rule.area or rule.to_area or rule.spoken_in or "")[:255] or None,
        source=EntrySource.RULE,
        fingerprint=f"{rule.period}:{rule.value}",
    )
    disabled = rule.status is RuleStatus.DISABLED
    return replace(entry, status=EntryStatus.DISABLED) if disabled else entry
