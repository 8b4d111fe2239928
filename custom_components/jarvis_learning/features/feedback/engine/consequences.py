"""What feedback does to the knowledge store."""

from dataclasses import replace

from ....core.environment import Environment
from ....core.facts import MAX_TEXT_LENGTH
from ....language.escaping import shortened
from ...knowledge.engine import (
    Draft,
    Entry,
    EntrySource,
    EntryStatus,
    EntryType,
    Kept,
    KnowledgeStore,
    Scope,
    StoreFull,
)
from ...knowledge.engine.lessons import write_lesson
from ...knowledge.engine.usage import RATING_WEIGHT
from .records import BEST, WORST, Feedback, FeedbackCategory, Judge, Triage

_PART_LENGTH = 600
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
        used = self._store.usage.bearing_on(feedback.knowledge_ids, feedback.words)
        self._store.usage.score(used, points, RATING_WEIGHT)

    def set_outdated(self, feedback: Feedback, *, outdated: bool) -> None:
        """Mark what the answer visibly used, as far as it is the author's to mark, or free it."""
        staleness, ids = self._store.staleness, feedback.knowledge_ids
        if not outdated:
            for entry in self.stale(feedback):
                staleness.release(entry, feedback.id)
            return
        decides = feedback.trusted or feedback.triaged_by is Judge.ADMINISTRATOR
        for entry in staleness.shown_in(ids, feedback.text, feedback.reply):
            is_own = entry.owner is not None and entry.owner == feedback.person
            if (decides or is_own) and entry.touched <= feedback.time:
                staleness.mark(entry, feedback.id)

    def stale(self, feedback: Feedback) -> list[Entry]:
        """Return what this feedback keeps from models."""
        return self._store.staleness.marked(feedback.knowledge_ids, feedback.id)

    def good_practice(self, feedback: Feedback) -> str | None:
        """Keep a turn that was liked, and return the entry's id."""
        if not (feedback.text and feedback.reply) or feedback.failure:
            return None
        draft = _draft(feedback, EntryType.GOOD_PRACTICE, Scope.PERSON)
        question, answer = (shortened(t, _PART_LENGTH) for t in (feedback.text, feedback.reply))
        practice = self._store.drafter().practice(draft, question, answer)
        return self._add(replace(practice, speaker=feedback.speaker))

    def lesson(self, feedback: Feedback, triage: Triage) -> str | None:
        """Propose a lesson if the comment or a model states what is right; return its id."""
        stated = feedback.comment if triage.states_answer else triage.suggested_fix
        if (
            not (stated and triage.knowledge_gap)
            or triage.fault
            or triage.category not in _TEACHABLE
        ):
            return None
        draft = _draft(feedback, EntryType.LESSON, Scope.HOUSEHOLD)
        return self._add(self._lesson(draft, feedback, stated))

    def teach(self, feedback: Feedback, behaviour: str) -> Kept:
        """Store an administrator's lesson for the item's question. Raises `StoreFull`."""
        draft = replace(_draft(feedback, EntryType.LESSON, Scope.HOUSEHOLD), trusted=True)
        entry = self._lesson(draft, feedback, behaviour)
        self._store.check_room([entry], trusted=True)
        kept = self._store.keep(entry)
        if kept.entry.status is EntryStatus.DISABLED:
            return self._store.update(kept.entry, None, EntryStatus.APPROVED)
        return kept

    def dependent(self, feedback: Feedback) -> Entry | None:
        """Return what came of this feedback alone, and that nobody has edited or decided on."""
        entry = self._made_of(feedback)
        if entry is None or entry.repeats or entry.confirmed is not None:
            return None
        return entry if entry.owner or entry.status is EntryStatus.PENDING else None

    def take_back(self, feedback: Feedback) -> str | None:
        """Remove what depends on the feedback. Return the id of an entry that outlasts it."""
        if entry := self.dependent(feedback):
            self._store.table.remove(entry.id)
        return feedback.knowledge_id if self._store.table.get(feedback.knowledge_id) else None

    def unquote(self, feedback: Feedback) -> None:
        """Take a forgotten turn's words out of a lesson that stays."""
        if (entry := self._made_of(feedback)) and entry.text:
            self._store.table.put(replace(entry, question=None, markdown=None))

    def _made_of(self, feedback: Feedback) -> Entry | None:
        entry = self._store.table.get(feedback.knowledge_id)
        is_ours = entry and entry.person == feedback.person and entry.source is EntrySource.FEEDBACK
        return entry if is_ours else None

    def _lesson(self, draft: Draft, feedback: Feedback, behaviour: str) -> Entry:
        category = feedback.category or FeedbackCategory.WRONG_DATA
        document = write_lesson(
            self._env.phrases,
            feedback.language,
            {
                "type": EntryType.LESSON.value,
                "category": category.value,
                "subject": feedback.subject,
                "topic": feedback.topic,
                "date": self._env.clock.local(feedback.time).date().isoformat(),
            },
            problem=self._problem(feedback, category),
            behaviour=behaviour,
            question=feedback.text,
        )
        # A document that is too long to be sent back edited is left out; the lesson is whole.
        shown = document if len(document) <= MAX_TEXT_LENGTH else None
        entry = self._store.drafter().lesson(draft, feedback.text, behaviour, shown)
        return replace(entry, speaker=feedback.speaker)

    def _problem(self, feedback: Feedback, category: FeedbackCategory) -> str:
        say, language = self._env.phrases.say, feedback.language
        cause = feedback.root_cause or say(f"feedback.cause_{category}", language)
        if not feedback.reply:
            return cause
        reply = shortened(feedback.reply, _PART_LENGTH)
        return f"{cause} {say('feedback.answer_was', language, reply=reply)}"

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
