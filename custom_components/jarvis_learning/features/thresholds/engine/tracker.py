"""The value of each threshold, and every way in which it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
import logging
from typing import Any

from ....core.environment import Environment
from ....core.record import DAY, HOUR
from ....core.table import Role
from .limits import LIMITS, Threshold
from .records import (
    Adjustment,
    AnalysisRun,
    Cause,
    Decisions,
    Evidence,
    Move,
    Proposal,
    ProposalStatus,
)

_LOGGER = logging.getLogger(__name__)

_LAST_RUN = "last_run"
_KEPT_VERSIONS = 20


@dataclass(frozen=True, slots=True)
class Analysis:
    """What one analysis changed, and what it asks for."""

    adjustments: list[Adjustment] = field(default_factory=list)
    proposals: list[Proposal] = field(default_factory=list)


class Thresholds:
    """In force is the automatic value since the start, else the approved one, else the default."""

    def __init__(self, env: Environment) -> None:
        """Create the tables."""
        self._env = env
        self._automatic: dict[Threshold, Adjustment] = {}
        table = env.ledger.table
        self.decisions = table("thresholds", Decisions, role=Role.SUMMARY, limit=len(Threshold))
        self.adjustments = table(
            "adjustments", Adjustment, limit=100, max_age=90 * DAY, describe=self._describe
        )
        self.proposals = table(
            "proposals", Proposal, limit=100, max_age=90 * DAY, describe=self._describe
        )
        self.runs = table("threshold_runs", AnalysisRun, role=Role.SUMMARY, limit=1)
        self.adjustments.changed.connect(self._follow_removal)
        env.forgotten.connect(self._follow_fresh_start)

    def value(self, threshold: Threshold) -> float:
        """Return the value in force."""
        moved = self._automatic.get(threshold)
        return LIMITS[threshold].clamp(moved.new) if moved else self.lasting_value(threshold)

    def lasting_value(self, threshold: Threshold) -> float:
        """Return the value that holds after a restart."""
        limits, approved = LIMITS[threshold], self._decided(threshold).values
        return limits.clamp(approved[-1] if approved else limits.default)

    def version(self, threshold: Threshold) -> int:
        """Return the version of the lasting value."""
        return self._decided(threshold).version

    def evidence_after(self, threshold: Threshold) -> str:
        """Return the id that reactions must follow, so that none moves a threshold twice."""
        moved = self._automatic.get(threshold)
        return max(moved.id if moved else "", self._decided(threshold).last_id)

    def pending(self) -> list[Proposal]:
        """Return the proposals that wait for a decision."""
        return [one for one in self.proposals if one.status is ProposalStatus.PENDING]

    def is_due(self, slack: float = 0) -> bool:
        """Tell whether the last analysis is an interval ago, less the slack in seconds."""
        if (last := self.runs.get(_LAST_RUN)) is None:
            return True
        interval = self._env.settings.adaptive_thresholds.analysis_interval_hours * HOUR
        return abs(self._env.clock.now() - last.time) >= interval - slack

    def analyze(self, evidence: Mapping[Threshold, Evidence]) -> Analysis:
        """Move or propose to move each threshold by at most one step."""
        analysis, settings = Analysis(), self._env.settings.adaptive_thresholds
        if not settings.enabled:
            return analysis
        self.runs.put(AnalysisRun(id=_LAST_RUN, time=self._env.clock.now()))
        for threshold, reactions in evidence.items():
            limits, old = LIMITS[threshold], self.value(threshold)
            new = limits.clamp(old + reactions.direction * limits.step)
            if new == old:
                self._supersede(threshold)
            elif limits.automatic and settings.auto_adjust:
                analysis.adjustments.append(self._adjust(threshold, old, new, reactions))
            else:
                analysis.proposals.append(self._propose(threshold, old, new, reactions))
        return analysis

    def resolve(self, proposal: Proposal, *, approve: bool) -> Proposal:
        """Approve or reject a pending proposal."""
        threshold = proposal.threshold
        status = ProposalStatus.APPROVED if approve else ProposalStatus.REJECTED
        resolved = self.proposals.put(replace(proposal, status=status))
        old, values = self.value(threshold), self._decided(threshold).values
        if approve:
            self._automatic.pop(threshold, None)
            self._decide(threshold, (*values, proposal.new)[-_KEPT_VERSIONS:], versions=1)
            self._audit(threshold, old, proposal.new, Cause.APPROVED, proposal.evidence)
        else:
            self._decide(threshold, values, versions=0)
        return resolved

    def roll_back(self, threshold: Threshold) -> Adjustment | None:
        """Take back the automatic changes, else the last approved one. None if there is neither."""
        old, values = self.value(threshold), self._decided(threshold).values
        if self._automatic.pop(threshold, None) and old != self.lasting_value(threshold):
            self._decide(threshold, values, versions=0)
        elif values:
            self._decide(threshold, values[:-1], versions=1)
        else:
            return None
        return self._audit(threshold, old, self.value(threshold), Cause.ROLLBACK, Evidence())

    def _decided(self, threshold: Threshold) -> Decisions:
        return self.decisions.get(threshold) or Decisions(id=threshold.value, time=0)

    def _decide(self, threshold: Threshold, values: tuple[float, ...], *, versions: int) -> None:
        self.decisions.put(
            Decisions(
                id=threshold.value,
                time=self._env.clock.now(),
                values=values,
                version=self.version(threshold) + versions,
                last_id=self._env.new_id(),
            )
        )

    def _adjust(self, threshold: Threshold, old: float, new: float, why: Evidence) -> Adjustment:
        self._automatic[threshold] = moved = self._audit(threshold, old, new, Cause.AUTOMATIC, why)
        _LOGGER.info("Auto-Adjust: %s %g -> %g", threshold.value, old, new)
        return moved

    def _audit(
        self, threshold: Threshold, old: float, new: float, cause: Cause, why: Evidence
    ) -> Adjustment:
        self._supersede(threshold)
        adjustment = Adjustment(
            id=self._env.new_id(),
            time=self._env.clock.now(),
            threshold=threshold,
            old=old,
            new=new,
            evidence=why,
            cause=cause,
            version=self.version(threshold),
        )
        self._env.ledger.announce("adjustment", self.adjustments, adjustment)
        return self.adjustments.put(adjustment)

    def _propose(self, threshold: Threshold, old: float, new: float, why: Evidence) -> Proposal:
        for waiting in self.pending():
            if (waiting.threshold, waiting.old, waiting.new) == (threshold, old, new):
                return self.proposals.put(replace(waiting, evidence=why))
        self._supersede(threshold)
        now, proposal_id = self._env.clock.now(), self._env.new_id()
        return self.proposals.put(
            Proposal(id=proposal_id, time=now, threshold=threshold, old=old, new=new, evidence=why)
        )

    def _supersede(self, threshold: Threshold) -> None:
        for waiting in self.pending():
            if waiting.threshold is threshold:
                self.proposals.put(replace(waiting, status=ProposalStatus.SUPERSEDED))

    def _follow_removal(self, old: Adjustment | None, new: Adjustment | None) -> None:
        if old and new is None and self._automatic.get(old.threshold) == old:
            del self._automatic[old.threshold]

    def _follow_fresh_start(self) -> None:
        if not self.adjustments:
            self._automatic.clear()

    def _describe(self, move: Move, language: str) -> dict[str, Any]:
        if isinstance(move, Adjustment) and move.cause is Cause.ROLLBACK:
            return {"reason": self._env.phrases.say("thresholds.rollback", language)}
        why = move.evidence
        key = "unwelcome" if why.unwelcome > why.welcome else "welcome"
        count = max(why.welcome, why.unwelcome)
        reason = self._env.phrases.say(f"thresholds.{key}", language, count=count, total=why.total)
        return {"reason": reason}
