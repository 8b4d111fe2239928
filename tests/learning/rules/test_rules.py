"""When a rule is made, kept, replaced and dropped."""

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.jarvis_learning.core.facts import Delivery
from custom_components.jarvis_learning.language import NamedEntity
from custom_components.jarvis_learning.learning.outcomes import Verdict
from custom_components.jarvis_learning.learning.rules import RuleStatus, Situation
from tests.support.learning import Bench

BEDROOM, OFFICE = "no, the bedroom", "no, the office"


def learn(bench, times=2, **options):
    for _ in range(times):
        bench.ask("living_room", then=BEDROOM, **options)
    (rule,) = bench.rules
    return rule


def test_two_like_corrections_make_a_rule(bench):
    bench.ask("living_room", then=BEDROOM)
    assert bench.rules == []
    rule = learn(bench, 1)
    assert (rule.type, rule.to_area, rule.confidence) == ("time_context", "bedroom", 0.64)
    assert rule.evidence == tuple(c.id for c in bench.learner.corrections.table)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"to_area": "bedroom"}, {"value": 30}),
        ({"to_area": "bedroom"}, {"to_area": "office"}),
        ({"to_area": "bedroom"}, {"to_area": "bedroom", "action_type": "set_cover"}),
        ({"to_area": "bedroom"}, {"to_area": "bedroom", "person": "ben"}),
        ({"value": 30, "area": "office"}, {"value": 30, "area": "kitchen"}),
    ],
)
def test_unrelated_corrections_make_none(bench, first, second):
    bench.correct(**first)
    bench.correct(**second)
    assert bench.rules == []


@pytest.mark.parametrize(
    ("wish", "kind"),
    [({"to_area": "bedroom"}, "room_preference"), ({"value": 30}, "param_preference")],
)
def test_evidence_in_another_period_widens_the_same_rule(bench, wish, kind):
    bench.correct(**wish)
    bench.correct(**wish)
    (narrow,) = bench.rules
    bench.correct(**wish, period="morning")
    (wide,) = bench.rules
    assert (wide.id, wide.type, wide.period, len(wide.evidence)) == (narrow.id, kind, None, 3)


def test_an_approved_rule_keeps_its_scope_and_a_wider_one_awaits_approval(bench):
    bench.learner.rules.set_status(learn(bench), RuleStatus.APPROVED)
    bench.correct(to_area="bedroom", spoken_in="living_room", period="morning")
    scopes = [(rule.scope.periods, rule.status) for rule in bench.rules]
    assert scopes == [(("evening",), "approved"), (("morning", "afternoon", "evening"), "active")]


def test_a_rule_stays_out_of_periods_that_want_otherwise(bench):
    for period, area in (("evening", "bedroom"), ("morning", "kitchen"), ("night", "bedroom")):
        bench.correct(to_area=area, period=period)
        bench.correct(to_area=area, period=period)
    wishes = {rule.to_area: rule.scope.periods for rule in bench.rules}
    assert wishes == {"bedroom": ("afternoon", "evening", "night"), "kitchen": ("morning",)}


def test_an_outlier_never_becomes_the_rule(bench):
    for value in (30, 30, 90):
        bench.correct(value=value)
    assert all(rule.value == 30 and rule.confidence < 0.64 for rule in bench.rules)


def test_near_values_are_one_wish(bench):
    for value in (28, 33, 31):
        bench.correct(value=value)
    assert [rule.value for rule in bench.rules] == [31]


def test_undo_alone_makes_no_rule(bench):
    for _ in range(10):
        bench.ask("living_room", undo=True)
    assert (bench.rules, bench.prompt()) == ([], "")


def test_following_a_rule_for_a_month_leaves_one_rule(bench):
    rule = learn(bench)
    for _ in range(30):
        reply = "As you prefer the bedroom in the evening: no, the bedroom."
        bench.ask("bedroom", reply=reply, delivery=Delivery(text="x", rule_ids=(rule.id,)))
    (after,) = bench.rules
    assert (after.id, after.evidence, after.followed) == (rule.id, rule.evidence, 30)
    assert after.confidence > 0.85


def test_a_request_that_names_its_room_says_nothing_about_the_rule(bench):
    rule = learn(bench)
    for _ in range(10):
        bench.ask("kitchen", text="turn on the kitchen light")
    assert bench.rules == [rule]


def test_one_slip_leaves_an_established_rule_and_two_replace_it(bench):
    rule = learn(bench)
    for _ in range(20):
        bench.ask("bedroom")
    bench.ask("bedroom", then=OFFICE)
    assert [other.id for other in bench.rules] == [rule.id]
    bench.ask("bedroom", then=OFFICE)
    assert [other.to_area for other in bench.rules] == ["office"]
    assert "Bedroom" not in bench.prompt()


@pytest.mark.parametrize("owner", ["anna", None])
def test_undoing_an_active_rule_withdraws_it(bench, owner):
    rule = learn(bench, 4, person=owner)
    told = Delivery(text="x", rule_ids=(rule.id,))
    bench.ask("bedroom", undo=True, delivery=told)
    assert bench.rules[0].confidence < rule.confidence
    for _ in range(2):
        bench.ask("bedroom", undo=True, delivery=told)
    assert (bench.rules, bench.prompt()) == ([], "")
    assert [(r.id, r.reason) for r in bench.learner.rules.withdrawn] == [(rule.id, "undone")]


@pytest.mark.parametrize("pattern", [[30, 80] * 10, [30, 30, 80, 80] * 5, [30, 80, 80, 30, 80] * 4])
def test_two_people_at_one_satellite_make_no_rule_that_flips(bench, pattern):
    seen = []
    for value in pattern:
        bench.correct(person=None, value=value, area="kitchen")
        bench.wait(40000)
        seen.append([rule.value for rule in bench.rules])
    assert not any(seen[6:])


def test_a_forgotten_rule_needs_new_corrections(bench):
    bench.learner.rules.table.remove(learn(bench, 5).id)
    bench.env.ledger.restored.send()
    assert bench.prompt() == ""
    bench.ask("bedroom")
    bench.ask("living_room", then=BEDROOM)
    assert bench.rules == []
    assert len(learn(bench, 1).evidence) == 2


def test_a_disabled_rule_stays_disabled(bench):
    bench.learner.rules.set_status(learn(bench), RuleStatus.DISABLED)
    assert learn(bench, 3).status == "disabled"
    assert bench.prompt() == ""


def test_a_rule_follows_a_verdict_that_is_put_right(bench):
    learn(bench)
    outcomes = bench.learner.outcomes
    outcomes.put_right(next(iter(outcomes.results)), Verdict.POSITIVE)
    assert (bench.rules, len(bench.learner.corrections.table)) == ([], 1)


@pytest.mark.parametrize(
    "wish",
    [
        {"action_type": "set_lock", "to_area": "office"},
        {"action_type": "set_alarm_control_panel", "to_area": "office"},
        {"action_type": "set_valve", "attribute": "position", "value": 30},
        {"action_type": "set_cover", "to_entity": "cover.garage"},
        {"action_type": "set_cover", "to_area": "garage"},
        {"action_type": "set_cover", "area": "garage", "attribute": "position", "value": 30},
    ],
)
def test_guarded_devices_get_no_rule(bench, wish):
    bench.house.areas["garage"] = ("Garage",)
    bench.house.add(NamedEntity("cover.garage", ("Big door",), "garage", "garage"))
    for _ in range(3):
        bench.correct(**wish)
    assert (bench.rules, bench.prompt(), len(bench.learner.corrections.table)) == ([], "", 3)


def test_a_person_has_twenty_rules_at_most(bench):
    for number in range(25):
        bench.correct(action_type=f"thing_{number}", to_area="office")
        bench.correct(action_type=f"thing_{number}", to_area="office")
    assert {rule.action_type for rule in bench.rules} == {f"thing_{n}" for n in range(5, 25)}
    assert [rule.reason for rule in bench.learner.rules.withdrawn] == ["crowded_out"] * 5


def test_a_rule_expires_ninety_days_after_its_last_confirmation(bench):
    learn(bench)
    bench.wait(77 * 86400)
    bench.wait(-3600)  # Summer time.
    bench.ask("bedroom")
    bench.env.ledger.enforce_bounds(bench.env.clock.now() + 80 * 86400)
    assert len(bench.rules) == 1
    bench.env.ledger.enforce_bounds(bench.env.clock.now() + 91 * 86400)
    assert bench.rules == []
    assert [rule.reason for rule in bench.learner.rules.withdrawn] == ["expired"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["bedroom", "office", "kitchen"]),
            st.sampled_from(["morning", "evening"]),
            st.sampled_from([None, "kitchen", "office"]),
        ),
        max_size=25,
    )
)
def test_rules_always_rest_on_two_corrections_and_never_share_a_scope(wishes):
    bench = Bench()
    for area, period, place in wishes:
        bench.correct(to_area=area, period=period, spoken_in=place)
        assert len({rule.scope for rule in bench.rules}) == len(bench.rules)
        for rule in bench.rules:
            cited = [bench.learner.corrections.table.get(c) for c in rule.evidence]
            assert len(cited) >= 2 and 0.45 <= rule.confidence <= 1
            assert all(c.to_area == rule.to_area for c in cited)
            assert all(rule.scope.covers(Situation(c.period, c.spoken_in)) for c in cited)
