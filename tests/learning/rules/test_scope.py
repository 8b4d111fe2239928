"""A rule holds where and when it was taught, and needs evidence of the right strength."""

from dataclasses import replace

import pytest

from custom_components.jarvis_learning.core.clock import Period
from custom_components.jarvis_learning.learning.corrections import CorrectionSource
from custom_components.jarvis_learning.learning.rules import Situation

PLACES = ("living_room", "kitchen", "office", None)


def holds_in(life, person="anna"):
    holding = life.learner.rules.holding
    return {(p, at) for p in Period for at in PLACES if holding(person, Situation(p, at))}


def test_one_correction_in_each_of_two_places_makes_no_rule(life):
    life.correct(to_area="bedroom", spoken_in="kitchen", period="morning")
    life.correct(to_area="bedroom", spoken_in="office", period="evening")
    assert life.rules == []


def test_two_places_get_a_rule_each_and_a_third_spreads_it(life):
    for place in ("kitchen", "office") * 2:
        life.correct(to_area="bedroom", spoken_in=place)
    assert holds_in(life) == {("evening", "kitchen"), ("evening", "office")}
    life.correct(to_area="bedroom", spoken_in="living_room")
    assert holds_in(life) == {("evening", place) for place in PLACES}
    assert (len(life.rules), len(life.learner.rules.withdrawn)) == (1, 0)


@pytest.mark.parametrize("wish", [{"to_area": "bedroom"}, {"value": 30, "area": "kitchen"}])
def test_the_night_needs_evidence_from_the_night(life, wish):
    for period in ("morning", "evening"):
        life.correct(**wish, spoken_in="kitchen", period=period)
    assert {period for period, _ in holds_in(life)} == {"morning", "afternoon", "evening"}
    assert "except at night" in life.prompt(spoken_in="kitchen")
    life.correct(**wish, spoken_in="kitchen", period="night")
    assert {period for period, _ in holds_in(life)} == set(Period)


def test_a_satellite_with_no_area_teaches_nothing_about_the_others(life):
    for _ in range(2):
        life.ask("living_room", then="no, the bedroom", person=None, at=None)
    assert holds_in(life, None) == {("evening", None)}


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
def test_a_room_needs_a_word_or_three_days(life, sources, hours, rules):
    for source in sources.split():
        life.correct(to_area="bedroom", source=CorrectionSource(source))
        life.bench.clock.advance(hours * 3600)
    assert len(life.rules) == rules


def test_two_silent_corrections_make_a_value_rule(life):
    for _ in range(2):
        life.correct(value=30, source=CorrectionSource.SILENT)
    assert [rule.value for rule in life.rules] == [30]


@pytest.mark.parametrize(("values", "made"), [((70, 71, 70), [70]), ((20, 21), [])])
def test_degrees_are_alike_by_their_scale(life, values, made):
    for value in values:
        life.correct(action_type="set_climate", attribute="temperature", value=value)
    assert [rule.value for rule in life.rules] == made


def test_a_stored_rule_that_is_wider_than_its_evidence_keeps_working(life):
    for _ in range(2):
        life.correct(to_area="bedroom", spoken_in="kitchen")
    (rule,) = life.rules
    life.learner.rules.table.store(replace(rule, period=None, spoken_in=None))
    life.env.ledger.restored.send()
    life.correct(to_area="bedroom", spoken_in="kitchen")
    life.ask("bedroom", at="kitchen")
    assert [other.id for other in life.rules] == [rule.id]
    assert len(holds_in(life)) == len(Period) * len(PLACES)
