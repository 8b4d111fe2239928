"""How rules cope with slips, changed habits and speakers who cannot be told apart."""

from custom_components.jarvis_learning.learning.rules import RuleStatus, Situation

BEDROOM, OFFICE = "no, the bedroom", "no, the office"
PERIODS = ("morning", "afternoon", "evening", "night")


def wishes(bench):
    return {(rule.period, rule.spoken_in): rule.to_area or rule.value for rule in bench.rules}


def test_a_rule_that_was_kept_twice_outlives_one_slip(bench):
    for _ in range(2):
        bench.ask("living_room", then=BEDROOM)
    for _ in range(2):
        bench.ask("bedroom")
    bench.ask("bedroom", then=OFFICE)
    assert [rule.to_area for rule in bench.rules] == ["bedroom"]


def test_a_changed_habit_need_not_be_taught_in_every_period(bench):
    for period in PERIODS:
        bench.correct(value=30, period=period)
    bench.correct(value=70, period="morning")
    bench.correct(value=70, period="evening")
    assert wishes(bench) == {(None, None): 70}


def test_a_period_that_insists_on_the_old_wish_keeps_it(bench):
    for period in PERIODS:
        bench.correct(value=30, period=period)
    bench.correct(value=70, period="morning")
    bench.correct(value=30, period="night")
    bench.correct(value=70, period="evening")
    assert [r.value for r in bench.learner.rules.holding("anna", Situation("night"))] == [30]


def test_an_exception_leaves_a_wide_rule_until_it_spreads(bench):
    for period in PERIODS * 2:
        bench.correct(value=30, period=period)
    bench.learner.rules.set_status(bench.rules[0], RuleStatus.APPROVED)
    for _ in range(2):
        bench.correct(value=70, period="morning")
    assert wishes(bench) == {(None, None): 30, ("morning", None): 70}
    bench.correct(value=70, period="evening")
    assert wishes(bench) == {(None, None): 70}


def test_a_slip_at_another_speaker_does_not_send_the_whole_house_to_one_room(bench):
    for _ in range(2):
        bench.ask("office", at="office")
    bench.correct(to_area="bedroom", spoken_in="kitchen", period="morning")
    for _ in range(2):
        bench.correct(to_area="bedroom", spoken_in="living_room", period="morning")
    assert wishes(bench) == {("morning", "living_room"): "bedroom"}


def test_content_speakers_between_two_corrections_delay_only_a_household_rule(bench):
    for person in ("anna", None):
        bench.ask("living_room", then=BEDROOM, person=person)
        bench.ask("living_room", person=person)
        bench.ask("living_room", person=person)
        bench.ask("living_room", then=BEDROOM, person=person)
    assert [rule.person for rule in bench.rules] == ["anna"]
    bench.ask("living_room", then=BEDROOM, person=None)
    assert {rule.person for rule in bench.rules} == {"anna", None}


def test_slips_that_agree_on_nothing_do_not_block_a_household_rule(bench):
    for value in (60, 60, 20, 90, 60, 60):
        bench.correct(person=None, value=value, area="kitchen")
    assert [rule.value for rule in bench.rules] == [60]


def test_one_correction_takes_back_a_period_that_was_only_assumed(bench):
    for period in ("morning", "evening"):
        bench.correct(value=30, period=period)
    bench.learner.rules.set_status(bench.rules[0], RuleStatus.APPROVED)
    bench.correct(value=100, period="afternoon")
    (rule,) = bench.rules
    assert (rule.scope.periods, rule.status) == (("morning", "evening"), "approved")


def test_slips_in_three_places_leave_each_places_own_rule(bench):
    places = ("living_room", "kitchen", "office")
    for place in places:
        for _ in range(2):
            bench.correct(to_area=place, spoken_in=place)
        for _ in range(2):
            bench.ask(place, at=place)
    for place in places:
        bench.correct(to_area="bedroom", spoken_in=place)
    assert wishes(bench) == {("evening", place): place for place in places}


def test_approving_a_wider_rule_replaces_the_narrow_one(bench):
    for period in ("evening", "evening", "morning"):
        bench.correct(value=30, period=period)
        for rule in bench.rules[-1:]:
            bench.learner.rules.set_status(rule, RuleStatus.APPROVED)
    assert [len(rule.scope.periods) for rule in bench.rules] == [3]
    assert [rule.reason for rule in bench.learner.rules.withdrawn] == ["replaced"]


def test_one_days_guest_does_not_block_the_households_rule(bench):
    for value in (60, 60, 20, 20, 60, 60):
        bench.correct(person=None, value=value, area="kitchen")
    assert [rule.value for rule in bench.rules] == [60]
