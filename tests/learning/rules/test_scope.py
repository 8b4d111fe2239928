"""A rule holds where and when it was taught, and needs evidence of the right strength."""

from dataclasses import replace

import pytest

from custom_components.jarvis_learning.core.clock import Period
from custom_components.jarvis_learning.learning.corrections import CorrectionSource
from custom_components.jarvis_learning.learning.rules import Situation

PLACES = ("living_room", "kitchen", "office", None)


def holds_in(bench, person="anna"):
    holding = bench.learner.rules.holding
    return {(p, at) for p in Period for at in PLACES if holding(person, Situation(p, at))}


def test_one_correction_in_each_of_two_places_makes_no_rule(bench):
    bench.correct(to_area="bedroom", spoken_in="kitchen", period="morning")
    bench.correct(to_area="bedroom", spoken_in="office", period="evening")
    assert bench.rules == []


def test_two_places_get_a_rule_each_and_a_third_spreads_it(bench):
    for place in ("kitchen", "office") * 2:
        bench.correct(to_area="bedroom", spoken_in=place)
    assert holds_in(bench) == {("evening", "kitchen"), ("evening", "office")}
    bench.correct(to_area="bedroom", spoken_in="living_room")
    assert holds_in(bench) == {("evening", place) for place in PLACES}
    assert (len(bench.rules), len(bench.learner.rules.withdrawn)) == (1, 0)


@pytest.mark.parametrize("wish", [{"to_area": "bedroom"}, {"value": 30, "area": "kitchen"}])
def test_the_night_needs_evidence_from_the_night(bench, wish):
    for period in ("morning", "evening"):
        bench.correct(**wish, spoken_in="kitchen", period=period)
    assert {period for period, _ in holds_in(bench)} == {"morning", "afternoon", "evening"}
    assert "except at night" in bench.prompt(spoken_in="kitchen")
    bench.correct(**wish, spoken_in="kitchen", period="night")
    assert {period for period, _ in holds_in(bench)} == set(Period)


def test_a_satellite_with_no_area_teaches_nothing_about_the_others(bench):
    for _ in range(2):
        bench.ask("living_room", then="no, the bedroom", person=None, at=None)
    assert holds_in(bench, None) == {("evening", None)}


@pytest.mark.parametrize(
    ("sources", "hours", "rules"),
    [
        ("silent silent", 24, 0),
        ("silent silent silent silent", 0, 0),
        ("silent silent silent", 24, 1),
        ("silent spoken", 0, 1),
        ("spoken silent", 0, 1),
        ("service service", 0, 1),
    ],
)
def test_a_room_needs_a_word_or_three_days(bench, sources, hours, rules):
    for source in sources.split():
        bench.correct(to_area="bedroom", source=CorrectionSource(source))
        bench.wait(hours * 3600)
    assert len(bench.rules) == rules


def test_two_silent_corrections_make_a_value_rule(bench):
    for _ in range(2):
        bench.correct(value=30, source=CorrectionSource.SILENT)
    assert [rule.value for rule in bench.rules] == [30]


@pytest.mark.parametrize(("values", "made"), [((70, 71, 70), [70]), ((20, 21), [])])
def test_degrees_are_alike_by_their_scale(bench, values, made):
    for value in values:
        bench.correct(action_type="set_climate", attribute="temperature", value=value)
    assert [rule.value for rule in bench.rules] == made


def test_a_stored_rule_that_is_wider_than_its_evidence_keeps_working(bench):
    for _ in range(2):
        bench.correct(to_area="bedroom", spoken_in="kitchen")
    (rule,) = bench.rules
    bench.learner.rules.table.store(replace(rule, period=None, spoken_in=None))
    bench.env.ledger.restored.send()
    bench.correct(to_area="bedroom", spoken_in="kitchen")
    bench.ask("bedroom", at="kitchen")
    assert [other.id for other in bench.rules] == [rule.id]
    assert len(holds_in(bench)) == len(Period) * len(PLACES)
