"""What feedback does to the knowledge store."""

from ....core.environment import Environment
from ...knowledge.engine import (
    Draft,
    Entry,
    EntrySource,
    EntryStatus,
    EntryType,
    KnowledgeStore,
    Scope,
    StoreFull,
)
from ...knowledge.engine.lessons import PART_LENGTH, write_lesson
from ...knowledge.engine.usage import RATING_WEIGHT
from .records import BEST, WORST, Feedback, FeedbackCategory, Triage

_TEACHABLE = (FeedbackCategory.WRONG_DATA, FeedbackCategory.OUTDATED_DATA)


class Consequences:
    """Good practices and lessons are made of people's words, so they need `store_transcripts`."""

    def __init__(self, env: Environment, store: KnowledgeStore) -> None:
        """Write to this store."""
        self._env = env
        self._store = store

    def score(self, feedback: Feedback) -> None:
        """Let the rating move the quality of what the turn used."""
        points = (feedback.rating - WORST) / (BEST - WORST)
        self._store.usage.score(self._used(feedback), points, RATING_WEIGHT)

    def mark_stale(self, feedback: Feedback) -> None:
        """Mark what the turn used as out of date."""
        self._store.usage.mark_stale(self._used(feedback))

    def good_practice(self, feedback: Feedback) -> str | None:
        """Keep a turn that was liked, and return the entry's id."""
        if not (feedback.text and feedback.reply) or feedback.failure:
            return None
        draft = _draft(feedback, EntryType.GOOD_PRACTICE, Scope.PERSON)
        question, answer = feedback.text[:PART_LENGTH], feedback.reply[:PART_LENGTH]
        return self._add(self._store.drafter().practice(draft, question, answer))

    def lesson(self, feedback: Feedback, triage: Triage) -> str | None:
        """Propose a lesson for a real knowledge gap, and return the entry's id."""
        if not triage.knowledge_gap or triage.fault or triage.category not in _TEACHABLE:
            return None
        say, language = self._env.phrases.say, feedback.language
        stated = feedback.comment if triage.states_answer else triage.suggested_fix
        document = write_lesson(
            self._env.phrases,
            language,
            {
                "type": EntryType.LESSON.value,
                "category": triage.category.value,
                "subject": feedback.subject,
                "topic": feedback.topic,
                "date": self._env.clock.local(feedback.time).date().isoformat(),
            },
            problem=self._problem(feedback, triage),
            behaviour=stated or say("feedback.admit_ignorance", language),
            question=feedback.text,
        )
        draft = _draft(feedback, EntryType.LESSON, Scope.HOUSEHOLD)
        return self._add(self._store.drafter().note(draft, document))

    def take_back(self, feedback: Feedback) -> None:
        """Remove what came of this feedback alone, unless an administrator has approved it."""
        entry = self._store.table.get(feedback.knowledge_id)
        if entry and entry.person == feedback.person and entry.source is EntrySource.FEEDBACK:
            undecided = entry.owner or entry.status is EntryStatus.PENDING
            if undecided and not entry.repeats:
                self._store.table.remove(entry.id)

    def _problem(self, feedback: Feedback, triage: Triage) -> str:
        say, language = self._env.phrases.say, feedback.language
        cause = triage.root_cause or say(f"feedback.cause_{triage.category}", language)
        if not feedback.reply:
            return cause
        return f"{cause} {say('feedback.answer_was', language, reply=feedback.reply)}"

    def _used(self, feedback: Feedback) -> list[Entry]:
        return self._store.usage.bearing_on(feedback.knowledge_ids, feedback.words)

    def _add(self, entry: Entry) -> str | None:
        if not self._env.settings.privacy.store_transcripts:
            return None
        try:
            self._store.check_room([entry], trusted=False)
        except StoreFull:
            return None
        return self._store.add(entry).id


def _draft(feedback: Feedback, kind: EntryType, scope: Scope) -> Draft:
    return Draft(
        type=kind,
        source=EntrySource.FEEDBACK,
        scope=scope,
        person=feedback.person,
        subject=feedback.subject,
        topic=feedback.topic,
    )
