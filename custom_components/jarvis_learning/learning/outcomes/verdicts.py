"""Gives an action its verdict: from what was said and shown, or from a person who knows better."""

from dataclasses import replace

from ..evidence import Strength
from .judge import judge
from .records import Finding, Judgement, Outcome, Reason, Track, Verdict, Watch

_FADING_OUT = 5
_WEIGHTIEST_FIRST = (Reason.CORRECTED, Reason.UNDONE, Reason.COMPLAINED, Reason.THANKED)
_REASON_WHEN_PUT_RIGHT = {
    Verdict.POSITIVE: Reason.KEPT,
    Verdict.PARTIAL: Reason.ADJUSTED,
    Verdict.NEGATIVE: Reason.COMPLAINED,
    Verdict.NEUTRAL: Reason.UNOBSERVABLE,
}


def finding_of(watch: Watch) -> Finding:
    """Return what the devices show. A value that a person set outlasts the end of the use."""
    finding = judge(watch)
    if not finding.ends_a_use:
        return finding
    until = finding.after - _FADING_OUT
    tracks = (Track(t.target, tuple(r for r in t.reports if r.after < until)) for t in watch.tracks)
    earlier = judge(replace(watch, tracks=tuple(tracks)))
    return earlier if earlier.settled and earlier.attribute else finding


def outcome_of(watch: Watch, finding: Finding, *, routine: bool) -> Outcome:
    """Return the outcome as it stands. What a person says outranks what the device shows."""
    said = {statement.reason for statement in watch.statements}
    if reason := next((reason for reason in _WEIGHTIEST_FIRST if reason in said), None):
        evidence = Strength.SPOKEN
    else:
        reason = Reason.ROUTINE if routine else finding.reason
        evidence = Strength.NONE if finding.ends_a_use else reason.strength
    judgement = Judgement(reason, evidence, finding.attribute, finding.value)
    return replace(
        _judged(watch.draft, judgement), automation=finding.automation, values=finding.values
    )


def put_right(outcome: Outcome, verdict: Verdict, reason: Reason | None) -> Outcome:
    """Return the outcome with a person's verdict. It remembers what was observed."""
    present = Judgement(outcome.reason, outcome.evidence, outcome.attribute, outcome.value)
    original = outcome.original or present
    judgement = next((j for j in (present, original) if j.reason.verdict is verdict), None)
    if reason or judgement is None:
        reason = reason or _REASON_WHEN_PUT_RIGHT[verdict]
        evidence = Strength.NONE if verdict is Verdict.NEUTRAL else Strength.SPOKEN
        judgement = Judgement(reason, evidence)
    return replace(_judged(outcome, judgement), final=True, revised=True, original=original)


def _judged(outcome: Outcome, judgement: Judgement) -> Outcome:
    return replace(
        outcome,
        outcome=judgement.reason.verdict,
        reason=judgement.reason,
        evidence=judgement.evidence,
        attribute=judgement.attribute,
        value=judgement.value,
    )
