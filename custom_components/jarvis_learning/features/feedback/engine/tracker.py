"""Takes ratings, applies their triage and keeps their status."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ....core.environment import Environment
from ....core.facts import Heard
from ....core.record import DAY
from ....core.signals import Signal
from ....learning.prompt import PromptBuilder
from ...knowledge.engine import Kept, KnowledgeStore
from ...knowledge.engine.wording import subject_of
from ...quality.engine import Exchange, QualityTracker
from .backlog import Backlog
from .consequences import Consequences
from .groups import Groups
from .records import (
    MIDDLE,
    Feedback,
    FeedbackCategory,
    FeedbackSource,
    FeedbackStatus,
    Judge,
    RatedTurn,
    Triage,
)
from .reply_style import ReplyStyle
from .spoken import is_only_a_reaction, spoken_rating
from .triage import by_rules
from .turns import Turns

MAX_ITEMS = 500


class FeedbackTracker:
    """One item for each author and turn: a second rating takes the place of the first."""

    def __init__(
        self,
        env: Environment,
        quality: QualityTracker,
        knowledge: KnowledgeStore,
        prompt: PromptBuilder,
    ) -> None:
        """Create the table."""
        self._env = env
        self.table = env.ledger.table(
            "feedback", Feedback, limit=MAX_ITEMS, max_age=90 * DAY, describe=self._describe
        )
        self.turns = Turns(env, quality, knowledge)
        self._groups = Groups(env, self.table)
        self.backlog = Backlog(env, self.table, self._groups)
        self.consequences = Consequences(env, knowledge)
        self._unstored: dict[str, Feedback] = {}
        """Pending items with their words, while transcripts are off."""
        self.rated: Signal[[Feedback]] = Signal()
        """Sent with a new or changed rating, and its words even while transcripts are off."""
        prompt.add_section(ReplyStyle(env, self.table).section)
        env.tallies.follow(self.table, _tally_keys)
        env.heard.connect(self._hear)
        env.retracted.connect(self._retract)
        env.ledger.erased.connect(self._forget_speaker)
        env.ledger.erased.connect(lambda *_: knowledge.staleness.release_unless(self.table.get))
        self.table.evicted.connect(lambda e: knowledge.staleness.outlast(e.knowledge_ids, e.id))
        env.forgotten.connect(self._unstored.clear)
        self.table.changed.connect(self._follow_removal)
        self.table.evicted.connect(lambda old: self._drop_words(old.id))
        quality.exchanges.changed.connect(self._follow_exchange)

    def submit(
        self,
        person: str | None,
        rating: int,
        comment: str | None,
        turn: RatedTurn | None,
        *,
        source: FeedbackSource = FeedbackSource.SERVICE,
        said_in: str | None = None,
        trusted: bool = False,
    ) -> Feedback | None:
        """Record a rating. Return None if nothing may be recorded."""
        env = self._env
        if not (env.settings.feedback.enabled and env.may_record(person)):
            return None
        if turn and env.excludes_person(turn.person):
            return None
        feedback = Feedback(
            id=env.new_id(),
            time=env.clock.now(),
            person=person,
            rating=rating,
            comment=comment or None,
            source=source,
            trusted=trusted,
            said_in=said_in,
            language=env.house.language,
        )
        feedback = feedback.about(turn) if turn else feedback
        if earlier := self.rating_by(person, feedback.turn_id):
            if earlier.rating == rating and feedback.comment in (None, earlier.comment):
                return earlier
            earlier = replace(earlier, knowledge_id=self.consequences.take_back(earlier))
            feedback = replace(feedback.after(self.with_words(earlier)), time=earlier.time)
        if earlier is None or earlier.rating != rating:
            self.consequences.score(feedback)
        # At once, so that the author can be told. Triage has the last word.
        outdated = rating <= MIDDLE and by_rules(feedback, env.reader.words).outdated
        self.consequences.set_outdated(feedback, outdated=outdated)
        stored = self._file(feedback)
        self.rated.send(feedback)
        return stored

    def rating_by(self, person: str | None, turn_id: str | None) -> Feedback | None:
        """Return an author's rating of a turn."""
        if turn_id is None:
            return None
        key = (turn_id, person)
        return next((i for i in reversed(self.table) if (i.turn_id, i.person) == key), None)

    def pending(self) -> list[Feedback]:
        """Return what awaits triage, with its words."""
        waiting = (item for item in self.table if item.status is FeedbackStatus.PENDING)
        return [self.with_words(item) for item in waiting]

    def with_words(self, feedback: Feedback) -> Feedback:
        """Return an item with the words that were kept in memory for its triage."""
        if (held := self._unstored.get(feedback.id)) is None:
            return feedback
        return replace(feedback, comment=held.comment, text=held.text, reply=held.reply)

    def apply(self, judged: Feedback, triage: Triage) -> None:
        """Take the triage of an item, unless the item has changed while it was being judged."""
        if (stored := self.table.get(judged.id)) is None or self.with_words(stored) != judged:
            return
        is_request = triage.category is FeedbackCategory.FEATURE_REQUEST
        is_spam = triage.category is FeedbackCategory.SPAM
        actionable = triage.is_actionable or is_request or (judged.reviewed and not is_spam)
        feedback = replace(
            judged.judged(triage),
            subject=subject_of(judged.comment or "", self._env.reader.words) or judged.subject,
            status=FeedbackStatus.ACTIONABLE if actionable else FeedbackStatus.DISMISSED,
            backlog=is_request or triage.fault,
        )
        self.consequences.set_outdated(feedback, outdated=triage.outdated and actionable)
        kept = self.consequences.take_back(judged)
        lesson = self.consequences.lesson(feedback, triage) or kept
        self._drop_words(feedback.id)
        self._put(replace(feedback, group=self._groups.find(feedback), knowledge_id=lesson))

    def set_status(self, feedback: Feedback, status: FeedbackStatus) -> Feedback:
        """Take an administrator's decision. `pending` has the item triaged again."""
        reopened = status is FeedbackStatus.ACTIONABLE
        actionable = reopened or feedback.is_actionable
        if status is not FeedbackStatus.PENDING:
            self._drop_words(feedback.id)
        if status is FeedbackStatus.DISMISSED:
            self.consequences.set_outdated(feedback, outdated=False)
        return self._put(replace(feedback, status=status, reviewed=True, is_actionable=actionable))

    def recategorise(self, feedback: Feedback, triage: Triage) -> None:
        """Put an administrator's category in the place of the triage, with all that follows."""
        reviewed = self.table.put(replace(feedback, reviewed=True))
        self.apply(self.with_words(reviewed), replace(triage, judge=Judge.ADMINISTRATOR))

    def teach(self, feedback: Feedback, behaviour: str) -> Kept:
        """Add an administrator's lesson, which resolves the item. Raises `StoreFull`."""
        kept = self.consequences.teach(feedback, behaviour)
        self.consequences.take_back(feedback)
        status = feedback.status if feedback.backlog else FeedbackStatus.RESOLVED
        self.set_status(replace(feedback, knowledge_id=kept.entry.id), status)
        return kept

    def leave_backlog(self, items: Iterable[Feedback]) -> None:
        """Take items off the to-do list. Those that were open are dismissed."""
        for item in items:
            done = item.status is FeedbackStatus.RESOLVED
            status = item.status if done else FeedbackStatus.DISMISSED
            self.set_status(replace(item, backlog=False), status)

    def summary(self, person: str | None = None) -> dict[str, Any]:
        """Return the counts for a person, or for everyone."""
        items = [item for item in self.table if person in (None, item.person)]
        statuses = Counter(item.status for item in items)
        categories = Counter(item.category for item in items)
        return {
            "total": len(items),
            "up": sum(item.rating > MIDDLE for item in items),
            "down": sum(item.rating < MIDDLE for item in items),
            "statuses": {status.value: statuses[status] for status in FeedbackStatus},
            "categories": {category.value: categories[category] for category in FeedbackCategory},
        }

    def _file(self, feedback: Feedback) -> Feedback:
        self._drop_words(feedback.id)
        if feedback.rating > MIDDLE:
            practice = self.consequences.good_practice(feedback) or feedback.knowledge_id
            feedback = replace(feedback, status=FeedbackStatus.RESOLVED, knowledge_id=practice)
        elif feedback.rating == MIDDLE and not feedback.comment:
            feedback = replace(feedback, status=FeedbackStatus.RESOLVED)
        elif not self._env.settings.privacy.store_transcripts:
            self._unstored[feedback.id] = feedback
        return self._put(feedback)

    def _put(self, feedback: Feedback) -> Feedback:
        stored = self.table.put(feedback)
        self._env.ledger.announce("feedback", self.table, stored)
        return stored

    def _forget_speaker(self, person: str | None, since: float) -> None:
        """Remove others' ratings that quote a forgotten person."""
        if person:
            self.table.remove_where(lambda item: item.speaker == person and item.time >= since)

    def _hear(self, heard: Heard) -> None:
        understanding = heard.understanding
        if understanding.echo or not self._env.settings.feedback.enabled:
            return
        rating = spoken_rating(heard, self._env.reader.words)
        by_tool = any(call.name.endswith("give_feedback") for call in heard.turn.tool_calls)
        subject = understanding.subject if rating and not by_tool else None
        if rating and subject and (turn := self.turns.get(subject.turn.id)):
            comment = None if heard.private else heard.turn.text
            person, source = heard.turn.speaker.person, FeedbackSource.VOICE
            if turn.person == person:
                self.submit(person, rating, comment, turn, source=source, said_in=heard.turn.id)
        if not is_only_a_reaction(heard, self._env.reader.words):
            self.turns.remember(heard)

    def _retract(self, turn_id: str) -> None:
        self.table.remove_where(lambda item: turn_id in (item.said_in, item.turn_id))

    def _follow_removal(self, old: Feedback | None, new: Feedback | None) -> None:
        if old and new is None:
            self._drop_words(old.id)
            self.consequences.take_back(old)
            self.consequences.set_outdated(old, outdated=False)

    def _follow_exchange(self, old: Exchange | None, new: Exchange | None) -> None:
        """Remove the feedback that quotes a forgotten exchange."""
        if old and new is None:
            self.turns.drop(old.id)
            for item in [item for item in self.table if item.turn_id == old.id]:
                self.consequences.unquote(item)
            self._retract(old.id)

    def _drop_words(self, feedback_id: str) -> None:
        self._unstored.pop(feedback_id, None)

    def _describe(self, feedback: Feedback, language: str) -> dict[str, Any]:
        speaker = feedback.speaker
        item = {
            "speaker": speaker and (self._env.house.person_entity_id(speaker) or speaker),
            "takes_along": self.consequences.dependent(feedback) is not None,
            "urgency": (urgency := self._groups.urgency(feedback)) and urgency.value,
            "group_size": self._groups.size(feedback),
            "issue_url": self.backlog.issue_url(feedback, language),
        }
        if feedback.category is None:
            return item
        say, kind = self._env.phrases.say, "fault" if feedback.fault else feedback.category
        return item | {
            "root_cause": feedback.root_cause or say(f"feedback.cause_{kind}", language),
            "suggested_fix": feedback.suggested_fix or say(f"feedback.fix_{kind}", language),
        }


def _tally_keys(feedback: Feedback) -> list[str]:
    if feedback.rating == MIDDLE:
        return []
    return ["feedback:up" if feedback.rating > MIDDLE else "feedback:down"]
