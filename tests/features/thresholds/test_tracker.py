"""Thresholds follow the evidence, a step at a time, and never leave their bounds."""

from contextlib import suppress

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.jarvis_learning.core.codec import DecodeError, decode
from custom_components.jarvis_learning.features.notifications.engine import (
    Kind,
    NotificationReaction,
    NotificationRequest,
)
from custom_components.jarvis_learning.features.thresholds.engine import Evidence, Threshold
from custom_components.jarvis_learning.features.thresholds.feature import ThresholdParts
from tests.support.learning import Bench

BOUNDS = {
    "insight_cooldown_hours": (2, 8),
    "anticipation_min_confidence": (0.5, 0.8),
    "feedback_base_cooldown_seconds": (120, 600),
    "energy_anomaly_percent": (15, 50),
    "anticipation_ask_threshold": (0.5, 0.7),
    "anticipation_suggest_threshold": (0.7, 0.9),
}


def analyze(learner):
    return ThresholdParts(learner.thresholds, learner.notifications).analyze()


@pytest.fixture
def thresholds(bench):
    bench.configure(adaptive_thresholds={"enabled": True})
    return bench.learner.thresholds


def react(bench, kind, reaction, times=20, **wish):
    tracker = bench.learner.notifications
    tracker.request(NotificationRequest(event_type=kind, kind=Kind(kind), **wish))
    for _ in range(times):
        tracker.react(tracker.awaiting(kind, None), NotificationReaction(reaction))


def moves(bench):
    analysis = analyze(bench.learner)
    return [
        [(move.threshold, move.old, move.new) for move in found]
        for found in (analysis.adjustments, analysis.proposals)
    ]


def test_nothing_moves_by_default(bench):
    react(bench, "insight", "dismissed")
    assert moves(bench) == [[], []]


def test_twenty_reactions_move_one_step_once(bench, thresholds, caplog):
    react(bench, "insight", "dismissed", 19)
    assert moves(bench) == [[], []]
    react(bench, "insight", "ignored", 1)
    assert moves(bench) == [[("insight_cooldown_hours", 4, 5)], []]
    assert "Auto-Adjust: insight_cooldown_hours 4 -> 5" in caplog.messages
    assert moves(bench) == [[], []]
    assert thresholds.lasting_value(Threshold.INSIGHT_COOLDOWN) == 4


def test_mixed_and_critical_reactions_move_nothing(bench, thresholds):
    react(bench, "notice", "dismissed")
    react(bench, "notice", "thanked")
    react(bench, "critical", "dismissed")
    assert moves(bench) == [[], []]


def test_reactions_count_under_the_kind_last_used(bench, thresholds):
    react(bench, "notice", "engaged")
    bench.learner.notifications.request(
        NotificationRequest(event_type="notice", kind=Kind.INSIGHT, person="ben")
    )
    assert moves(bench) == [[("insight_cooldown_hours", 4, 3)], []]


@pytest.mark.parametrize(
    ("confidence", "proposal"),
    [
        (0.7, ("anticipation_ask_threshold", 0.6, 0.65)),
        (0.9, ("anticipation_suggest_threshold", 0.8, 0.85)),
    ],
)
def test_anticipations_also_speak_about_their_mode(bench, thresholds, confidence, proposal):
    react(bench, "anticipation", "dismissed", confidence=confidence)
    assert moves(bench) == [[("anticipation_min_confidence", 0.6, 0.65)], [proposal]]


def test_without_auto_adjust_one_proposal_waits_and_a_rejection_lasts(bench, thresholds):
    bench.configure(adaptive_thresholds={"auto_adjust": False})
    react(bench, "notice", "thanked")
    assert moves(bench) == moves(bench) == [[], [("feedback_base_cooldown_seconds", 300, 240)]]
    (proposal,) = thresholds.pending()
    thresholds.resolve(proposal, approve=False)
    assert moves(bench) == [[], []]
    assert thresholds.value(Threshold.BASE_COOLDOWN) == 300


def test_approvals_are_versioned_and_roll_back_one_by_one(bench, thresholds):
    energy = Threshold.ENERGY_ANOMALY
    for _ in range(2):
        react(bench, "energy", "dismissed")
        thresholds.resolve(*analyze(bench.learner).proposals, approve=True)
    assert (thresholds.lasting_value(energy), thresholds.version(energy)) == (40, 2)
    react(bench, "energy", "dismissed")
    analyze(bench.learner)
    assert [thresholds.roll_back(energy).new for _ in range(2)] == [35, 30]
    assert thresholds.pending() == []
    assert thresholds.roll_back(energy) is None


def test_forgetting_everything_brings_the_defaults_back(bench, thresholds):
    react(bench, "insight", "dismissed")
    analyze(bench.learner)
    bench.learner.forget_person("ben")
    assert thresholds.value(Threshold.INSIGHT_COOLDOWN) == 5
    bench.learner.forget_everything()
    assert thresholds.value(Threshold.INSIGHT_COOLDOWN) == 4


NUMBERS = st.one_of(st.floats(), st.integers(), st.floats(0, 1), st.integers(0, 700))
NAMES = st.sampled_from(list(Threshold))
STEPS = st.one_of(
    st.tuples(st.just("push"), st.sampled_from([Evidence(20, 0), Evidence(0, 20)]), st.booleans()),
    st.tuples(st.just("roll_back"), NAMES, st.none()),
    st.tuples(st.sampled_from(["decisions", "proposals", "adjustments"]), NAMES, NUMBERS),
)


def take_step(bench, step, subject, detail):
    thresholds = bench.learner.thresholds
    if step == "push":
        bench.configure(adaptive_thresholds={"enabled": True, "auto_adjust": detail})
        thresholds.analyze(dict.fromkeys(Threshold, subject))
    elif step == "roll_back":
        thresholds.roll_back(subject)
    else:
        table, name = getattr(thresholds, step), subject.value
        stored = {"id": name, "time": 1, "threshold": name, "cause": "automatic"}
        stored |= {"values": [detail], "old": BOUNDS[name][0], "new": detail}
        with suppress(DecodeError):
            table.load([decode(table.kind, stored)])
        bench.env.ledger.restored.send()
    for proposal in thresholds.pending():
        thresholds.resolve(proposal, approve=True)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(STEPS, st.integers(1, 10)), max_size=8))
def test_no_evidence_setting_or_stored_value_passes_the_bounds(steps):
    bench = Bench()
    for step, times in steps:
        for _ in range(times):
            take_step(bench, *step)
            for name, (lowest, highest) in BOUNDS.items():
                assert lowest <= bench.learner.thresholds.value(Threshold(name)) <= highest


@pytest.mark.parametrize(("evidence", "end"), [(Evidence(20, 0), 0), (Evidence(0, 20), 1)])
def test_steady_evidence_reaches_each_bound_exactly(bench, evidence, end):
    for _ in range(10):
        take_step(bench, "push", evidence, True)
    values = {name: bench.learner.thresholds.value(name) for name in Threshold}
    assert values == {name: bounds[end] for name, bounds in BOUNDS.items()}
