"""A rating with the turn that it is about, and its triage."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ....core.facts import MAX_TEXT_LENGTH, Failure
from ....core.record import EntityId, Record, Transcript
from ....language.escaping import one_line, shortened
from ....language.folders import FALLBACK_LANGUAGE

BEST, MIDDLE, WORST = 5, 3, 1
_RATINGS = {"up": BEST, "down": WORST} | {str(stars): stars for stars in range(WORST, BEST + 1)}
_KEPT_OF_A_TURN = 2000


def rating_of(value: object) -> int | None:
    """Return `up`, `down` or a number of stars as 1 to 5, and None for anything else."""
    return _RATINGS.get(str(value).strip().lower().removesuffix(".0"))


class FeedbackCategory(StrEnum):
    """What was wrong."""

    WRONG_DATA = "wrong_data"
    OUTDATED_DATA = "outdated_data"
    WRONG_LANGUAGE = "wrong_language"
    UNCLEAR_RESPONSE = "unclear_response"
    FEATURE_REQUEST = "feature_request"
    SPAM = "spam"


ABOUT_STYLE = (FeedbackCategory.WRONG_LANGUAGE, FeedbackCategory.UNCLEAR_RESPONSE)


class FeedbackStatus(StrEnum):
    """What is left to do."""

    PENDING = "pending"
    ACTIONABLE = "actionable"
    DISMISSED = "dismissed"
    RESOLVED = "resolved"


class FeedbackSource(StrEnum):
    """How it was given."""

    SERVICE = "service"
    VOICE = "voice"
    TOOL = "tool"


class Urgency(StrEnum):
    """How soon someone should look."""

    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    def raised(self, steps: int) -> Urgency:
        """Return a higher urgency, as far as there is one."""
        levels = list(Urgency)
        return levels[min(levels.index(self) + steps, len(levels) - 1)]


class Judge(StrEnum):
    """What did the triage."""

    MODEL = "model"
    RULES = "rules"
    ADMINISTRATOR = "administrator"


@dataclass(frozen=True, slots=True, kw_only=True)
class RatedTurn:
    """What feedback keeps of a turn."""

    id: str
    person: str | None
    text: str | None
    reply: str | None
    language: str
    agent_id: str | None = None
    failure: Failure | None = None
    acted: bool = False
    subject: str | None = None
    topic: str | None = None
    knowledge_ids: tuple[str, ...] = ()
    private: bool = False
    """It touches an excluded entity, so no words about it may be kept."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Feedback(Record):
    """One author's rating of one turn. `person` is the author."""

    rating: int
    comment: Transcript = None
    earlier_comments: Transcript = None
    """What the author wrote before rating the turn again, one comment a line."""
    speaker: str | None = None
    """Whose turn it quotes, if not the author's."""
    source: FeedbackSource = FeedbackSource.SERVICE
    trusted: bool = False
    """Its author is known to be an administrator."""
    said_in: str | None = None
    """The turn in which it was spoken."""
    turn_id: str | None = None
    text: Transcript = None
    reply: Transcript = None
    language: str = FALLBACK_LANGUAGE
    agent_id: EntityId | None = None
    failure: Failure | None = None
    acted: bool = False
    subject: str | None = None
    topic: str | None = None
    knowledge_ids: tuple[str, ...] = ()
    status: FeedbackStatus = FeedbackStatus.PENDING
    reviewed: bool = False
    """An administrator set its status. It is then never taken for spam again."""
    category: FeedbackCategory | None = None
    is_actionable: bool | None = None
    urgency: Urgency | None = None
    """Before its group adds to it."""
    root_cause: Transcript = None
    suggested_fix: Transcript = None
    knowledge_gap: Transcript = None
    triaged_by: Judge | None = None
    fault: bool = False
    group: str | None = None
    backlog: bool = False
    title: str | None = None
    """What an administrator calls it on the backlog, which everyone can read."""
    knowledge_id: str | None = None
    """The lesson or good practice that came of it."""

    def __post_init__(self) -> None:
        """Refuse a rating off the scale."""
        if not WORST <= self.rating <= BEST:
            raise ValueError("rating: not between 1 and 5")

    @property
    def words(self) -> str:
        """All that was said."""
        return "\n".join(filter(None, (self.text, self.reply, self.comment)))

    def about(self, turn: RatedTurn) -> Feedback:
        """Return it with a turn attached."""
        return replace(
            self,
            comment=None if turn.private else self.comment,
            speaker=None if turn.person == self.person else turn.person,
            turn_id=turn.id,
            text=turn.text and shortened(turn.text, _KEPT_OF_A_TURN),
            reply=turn.reply and shortened(turn.reply, _KEPT_OF_A_TURN),
            language=turn.language,
            agent_id=turn.agent_id,
            failure=turn.failure,
            acted=turn.acted,
            subject=turn.subject,
            topic=turn.topic,
            knowledge_ids=turn.knowledge_ids,
        )

    def after(self, earlier: Feedback) -> Feedback:
        """Return it in the place of its author's earlier rating, whose words it keeps."""
        comment = self.comment or earlier.comment
        displaced = None if comment == earlier.comment else one_line(earlier.comment or "")
        kept = "\n".join(filter(None, (earlier.earlier_comments, displaced)))
        return replace(
            self,
            id=earlier.id,
            comment=comment,
            earlier_comments=kept[-2 * MAX_TEXT_LENGTH :] or None,
            knowledge_id=earlier.knowledge_id,
        )

    def judged(self, triage: Triage) -> Feedback:
        """Return it with the fields of a triage."""
        return replace(
            self,
            category=triage.category,
            is_actionable=triage.is_actionable,
            urgency=triage.urgency,
            root_cause=triage.root_cause,
            suggested_fix=triage.suggested_fix,
            knowledge_gap=triage.knowledge_gap,
            triaged_by=triage.judge,
            fault=triage.fault,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Triage:
    """A judgement of negative feedback. Rules leave its texts to fixed phrases."""

    category: FeedbackCategory
    is_actionable: bool = True
    urgency: Urgency = Urgency.LOW
    root_cause: str | None = None
    suggested_fix: str | None = None
    knowledge_gap: str | None = None
    judge: Judge = Judge.RULES
    fault: bool = False
    states_answer: bool = False
    outdated: bool = False
