"""Makes a phrase of words that twice had to be followed by the same command."""

from collections import deque
from dataclasses import replace
from functools import partial

from ...core.clock import Period
from ...core.environment import Environment
from ...core.facts import Heard, Said, Speaker
from ...core.preference import WantedCommands, WantedValue
from ...core.record import DAY, Record, Timestamp
from ..answers import Answer, is_noise, judge_answer
from ..evidence import CORRECTIONS_FOR_A_RULE
from ..rules import Rule, RuleBook, RuleStatus, Situation
from ..rules.records import PHRASE_ACTION, Ending, RuleOrigin, Scope
from ..rules.taught import taught_rule
from .checks import PhraseRefused, check_commands, check_words
from .finder import PhraseFinder
from .retries import Retry, commands_after, could_mean, local_to, objects, stands_alone, takes_back

_MOST_RETRIES = 500
_FAILURES = frozenset({Answer.NOT_UNDERSTOOD, Answer.NO_TARGET, Answer.NOT_DONE})


class PhraseLearning:
    """Keeps the retries, and the learned phrases in step with them."""

    def __init__(self, env: Environment, book: RuleBook, finder: PhraseFinder) -> None:
        """Follow the turns and the rules."""
        self._env = env
        self._book = book
        self._finder = finder
        self._failed: deque[str] = deque(maxlen=50)
        self.offers: dict[tuple[Speaker, Timestamp], tuple[str, str | None]] = {}
        """The words and the rule that we have offered to learn, by the turn of the offer."""
        self.table = env.ledger.table("retries", Retry, limit=_MOST_RETRIES, max_age=90 * DAY)
        env.heard.connect(self._hear)
        env.forgotten.connect(self.offers.clear)
        env.retracted.connect(self.forget_turn)
        env.reconfigured.connect(self._drop_wordless)
        env.ledger.restored.connect(self._drop_wordless)
        self.table.changed.connect(self._follow_retry)
        book.table.changed.connect(self._follow_rule)
        book.withdrawn.changed.connect(self._follow_rule)

    def was_corrected(self, text: str, language: str) -> bool:
        """Tell words that did something, which was then put right."""
        key = self._finder.key(text, language)
        return any(retry.was_wrong and retry.key == key for retry in self.table)

    def note_offer(self, turn: tuple[Speaker, Timestamp], phrase: str, rule: Rule | None) -> None:
        """Keep an offer for as long as it can be answered."""
        self.offers[turn] = (phrase, rule.id if rule else None)
        window = self._env.settings.response_quality.followup_window_seconds
        self._env.alarms.set(f"offer {hash(turn)}", window, partial(self._end_offer, turn))

    def _end_offer(self, turn: tuple[Speaker, Timestamp]) -> None:
        self.offers.pop(turn, None)

    def forget_turn(self, turn_id: str) -> None:
        """Drop what rests on a turn."""
        self.table.remove_where(lambda retry: turn_id in (retry.id, retry.retry_id))

    def follow_forgetting(self, old: Record | None, new: Record | None) -> None:
        """Forget a turn's words with another record of that turn."""
        if old and new is None:
            self.forget_turn(old.id)

    def _hear(self, heard: Heard) -> None:
        env, turn, understanding = self._env, heard.turn, heard.understanding
        if is_noise(heard) or not env.settings.correction_memory.enabled:
            return
        if rule := self._used_in(turn.agent_work.applied_rule_ids if turn.agent_work else ()):
            self._book.table.put(replace(rule, followed=rule.followed + 1))
        if heard.private or not env.settings.privacy.store_transcripts:
            return
        if self.table and understanding.subject and takes_back(heard):
            taken_back = understanding.subject.turn.id
            self.table.remove_where(lambda retry: retry.retry_id == taken_back)
        if not turn.actions:
            if not understanding.for_asker and judge_answer(heard, env.house) in _FAILURES:
                self._failed.append(turn.id)
            return
        self._note_use(heard)
        first = understanding.previous
        if first and not turn.failure and (retry := self._retry(first, heard)):
            self.table.put(retry)
            self._conclude(retry, first)

    def _used_in(self, rule_ids: tuple[str, ...]) -> Rule | None:
        return next((r for r in map(self._book.table.get, rule_ids) if r and r.commands), None)

    def _note_use(self, heard: Heard) -> None:
        key = self._finder.key(heard.turn.text, heard.turn.language) if self.table else None
        for retry in [retry for retry in self.table if retry.key == key and retry.worked_since < 2]:
            self.table.put(replace(retry, worked_since=retry.worked_since + 1))

    def _retry(self, first: Said, heard: Heard) -> Retry | None:
        env, turn, reading = self._env, first.turn, first.reading
        window = env.settings.response_quality.followup_window_seconds
        if not first.recorded or heard.turn.time - turn.ended > window:
            return None
        work = heard.turn.agent_work
        applied = map(self._book.table.get, work.applied_rule_ids if work else ())
        if any(rule is None or rule.attribute is None for rule in applied):
            return None  # Where a rule sent it may hold for this hour alone.
        key = self._finder.key(turn.text, turn.language)
        worked, commands = heard.understanding.reading, commands_after(env.house, first, heard)
        if key == self._finder.key(heard.turn.text, heard.turn.language) or not commands:
            return None
        if turn.actions:
            shows_it = self._puts_words_right(first, heard)
        else:
            shows_it = turn.id in self._failed and stands_alone(reading)
            shows_it = shows_it and could_mean(env.house, reading, worked, commands)
        if not shows_it or any(map(env.excludes_entity, reading.entities)):
            return None
        try:
            check_words(env, self._finder, turn.text, turn.language)
            check_commands(env, commands)
        except PhraseRefused:
            return None
        return Retry(
            id=turn.id,
            time=turn.time,
            person=turn.speaker.person,
            phrase=turn.text.strip(" .!?"),
            key=key,
            commands=commands,
            retry_id=heard.turn.id,
            local_to=local_to(env.house, turn.speaker.spoken_in, reading, worked, commands),
            was_wrong=bool(turn.actions),
        )

    def _puts_words_right(self, first: Said, heard: Heard) -> bool:
        """Tell a correction of what words mean from one that a place or value rule learns from."""
        if not objects(heard):
            return False
        if (work := first.turn.agent_work) and work.handled:
            return work.by_phrase
        is_a_value = isinstance(heard.understanding.correction, WantedValue)
        reading = first.reading
        return reading.names_place and not is_a_value and stands_alone(reading)

    def _conclude(self, latest: Retry, first: Said) -> None:
        # What the words mean in another room says nothing against what they mean here.
        earlier = [
            retry
            for retry in self.table
            if (retry.key, retry.person) == (latest.key, latest.person)
            and retry.worked_since <= int(latest.was_wrong)
            and (retry.commands == latest.commands or retry.local_to in (None, latest.local_to))
        ]
        alike = [retry for retry in earlier if retry.commands == latest.commands]
        last = earlier[-CORRECTIONS_FOR_A_RULE:]
        if len(last) < CORRECTIONS_FOR_A_RULE:
            return
        work = first.turn.agent_work
        used = self._used_in(work.applied_rule_ids if work else ())
        # One person's corrections do not end what is the household's.
        if used and used.person == latest.person and all(retry.was_wrong for retry in last):
            self._book.withdraw(used, Ending.CORRECTED)
        is_whole = used is None or len(used.commands) == 1  # A correction is about one command.
        if is_whole and last == alike[-len(last) :] and 2 * len(alike) > len(earlier):
            self._propose(latest, alike, first, overrides=used.overrides if used else None)

    def _propose(
        self, latest: Retry, alike: list[Retry], first: Said, *, overrides: bool | None
    ) -> None:
        book, speaker = self._book, first.turn.speaker
        situation = Situation(self._env.period(), speaker.spoken_in)
        rivals = [
            rule
            for rule in self._finder.with_words(first.turn.text, first.turn.language)
            if rule.person == latest.person and rule.scope.covers(situation)
        ]
        if any(rule.commands == latest.commands for rule in rivals):
            return
        for rule in rivals:
            if rule.status is RuleStatus.ACTIVE and rule.origin is RuleOrigin.LEARNED:
                book.withdraw(rule, Ending.REPLACED)
        places = {retry.local_to for retry in alike}
        scope = Scope(tuple(Period), places.pop() if len(places) == 1 else None)
        wanted = WantedCommands(latest.phrase, latest.commands)
        rule = replace(
            taught_rule(self._env, latest.person, PHRASE_ACTION, wanted, scope),
            origin=RuleOrigin.LEARNED,
            overrides=latest.was_wrong if overrides is None else overrides,
            confidence=len(alike) / (len(alike) + 1),
            evidence=tuple(retry.id for retry in alike),
            mistakes_before=len(alike),
        )
        book.table.put(rule)
        book.trim(rule.person)

    def _follow_retry(self, old: Retry | None, new: Retry | None) -> None:
        """Let a phrase that nobody approved go with the words that it was learned from."""
        if old and new is None:
            self._book.table.remove_where(lambda rule: old.id in rule.evidence and rule.expires)

    def _follow_rule(self, old: Rule | None, new: Rule | None) -> None:
        if old and old.commands and new is None:
            for retry_id in old.evidence:
                self.table.discard(retry_id)

    def _drop_wordless(self) -> None:
        self.table.remove_where(lambda retry: retry.phrase is None)
