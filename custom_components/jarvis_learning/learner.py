"""All trackers of one home, wired together."""

from dataclasses import dataclass, replace

from .core import forgetting
from .core.environment import Environment
from .core.facts import Action, Heard, Turn
from .core.record import Record, Timestamp
from .core.settings import Settings
from .core.settings_copy import SettingsCopy
from .core.simulation import simulation_table
from .core.table import Role
from .features.errors.engine import ErrorTracker
from .features.feedback.engine import FeedbackTracker, ValueComplaints
from .features.fixes.engine import FixInbox
from .features.knowledge.engine import KnowledgeStore
from .features.loops.engine import LoopTracker
from .features.notifications.engine import NotificationTracker
from .features.quality.engine import EXCHANGES, QualityTracker
from .features.report.engine import Reports
from .features.thresholds.engine import Thresholds
from .learning.actions import ActionFlow
from .learning.corrections import CorrectionMemory
from .learning.dialogue import Dialogue
from .learning.outcomes import OutcomeTracker
from .learning.phrases import PhraseFinder, PhraseLearning
from .learning.prompt import PromptBuilder
from .learning.prompt_delivery import PromptDelivery
from .learning.rules import RuleBook, RuleLearning

_PAUSED = "paused"


@dataclass(frozen=True, slots=True, kw_only=True)
class Flag(Record):
    """Something that is so for as long as the record exists."""


class Learner:
    """Trackers hear of each turn in the order in which they are made here."""

    def __init__(self, env: Environment) -> None:
        """Make every tracker."""
        self.env = env
        self._flags = env.ledger.table("flags", Flag, role=Role.SETUP)
        self.settings_copy = SettingsCopy(env)
        self.simulation = simulation_table(env.ledger)
        self.dialogue = Dialogue(env)
        self.outcomes = OutcomeTracker(env)
        self.corrections = CorrectionMemory(env, self.outcomes)
        self.rules = RuleBook(env)
        self.rule_learning = RuleLearning(env, self.rules, self.outcomes, self.corrections)
        self.phrases = PhraseFinder(env, self.rules)
        self.phrase_learning = PhraseLearning(env, self.rules, self.phrases)
        self.actions = ActionFlow(env, self.outcomes, self.corrections)
        self.prompt = PromptBuilder(env, self.rules, self.corrections)
        self.prompt_delivery = PromptDelivery(env, self.rules)
        self.errors = ErrorTracker(env, self.prompt)
        self.quality = QualityTracker(env, self.outcomes)
        self.loops = LoopTracker(env)
        self.fixes = FixInbox(env, self.outcomes, self.rules, self.phrases)
        self.knowledge = KnowledgeStore(env, self.outcomes, self.rules, self.prompt)
        self.feedback = FeedbackTracker(env, self.quality, self.knowledge, self.prompt)
        ValueComplaints(env, self.feedback, self.quality, self.outcomes, self.corrections)
        self.thresholds = Thresholds(env)
        self.notifications = NotificationTracker(env, self.thresholds)
        self.reports = Reports(env, self.rules, self.fixes, self.knowledge)
        for table in (self.fixes.table, env.ledger.tables[EXCHANGES]):
            table.changed.connect(self.phrase_learning.follow_forgetting)
        env.ledger.restored.connect(self._restore)

    def hear(self, turn: Turn) -> Heard | None:
        """Learn from a finished turn. Return None if it may not be recorded."""
        env = self.env
        if turn.agent_work and turn.agent_work.about_learning and not turn.actions:
            # Our reply may be heard back, and what was done before stays the subject.
            self.dialogue.hear(replace(turn, text=""), recorded=False)
            return None
        allowed = tuple(filter(None, map(self.without_excluded, turn.actions)))
        private = allowed != turn.actions
        if not env.may_record(turn.speaker.person) or (private and not allowed):
            self.actions.overhear(turn)
            # The Jarvis agent still needs the last sentence to carry out a correction.
            self.dialogue.hear(turn, recorded=False)
            return None
        heard = self.dialogue.hear(replace(turn, actions=allowed) if private else turn)
        heard = replace(heard, private=True) if private else heard
        for turn_id in heard.retracts:
            env.retracted.send(turn_id)
        reading = heard.understanding.reading
        if heard.understanding.duplicate or reading.invented:
            # A whole command that was carried out twice has changed nothing the second time.
            if reading.relative or not reading.plain:
                self.actions.overhear(turn)
            return None
        env.heard.send(heard)
        return heard

    def without_excluded(self, action: Action) -> Action | None:
        """Return an action without the entities that the privacy settings exclude."""
        excludes = self.env.excludes_entity
        targets = tuple(target for target in action.targets if not excludes(target.entity_id))
        if len(targets) == len(action.targets):
            return action
        changes = tuple(change for change in action.changes if not excludes(change.entity_id))
        return replace(action, targets=targets, changes=changes) if targets else None

    def configure(self, settings: Settings) -> None:
        """Go on with other settings."""
        env = self.env
        old, env.settings = env.settings, settings
        env.ledger.keep_transcripts(settings.privacy.store_transcripts)
        for table in env.ledger.tables.values():
            table.trim()
        if not settings.outcome_tracker.enabled:
            self.outcomes.abandon()
        if settings.privacy != old.privacy:
            self.outcomes.drop_excluded()
            self.dialogue.clear()
        env.reconfigured.send()

    def set_recording(self, recording: bool) -> None:
        """Follow the `learning` switch. What happens from now on may be a guest's doing."""
        if recording:
            self._flags.remove(_PAUSED)
        else:
            self.outcomes.abandon()
            self._flags.put(Flag(id=_PAUSED, time=self.env.clock.now()))
        self.env.recording = recording
        self.dialogue.clear()

    def forget_person(self, person: str) -> int:
        """Forget all about a person, and return the number of records."""
        self.outcomes.forget_author(person)
        return forgetting.forget_person(self.env, person)

    def forget_since(self, since: Timestamp, person: str | None) -> int:
        """Forget what happened since a time, to one person or to anyone."""
        removed = forgetting.forget_since(self.env, since, person)
        self.rule_learning.forget_since(since, person)
        return removed

    def forget_everything(self) -> int:
        """Start again."""
        return forgetting.forget_everything(self.env)

    def _restore(self) -> None:
        self.env.recording = self._flags.get(_PAUSED) is None
        self.env.ledger.keep_transcripts(self.env.settings.privacy.store_transcripts)
