"""A week's figures are exact, and their wording keeps to them."""

from collections import Counter
from datetime import datetime

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.jarvis_learning.core.record import DAY
from custom_components.jarvis_learning.features.report.engine import template
from custom_components.jarvis_learning.features.report.engine.figures import figures_of
from custom_components.jarvis_learning.features.report.engine.number_check import is_faithful
from custom_components.jarvis_learning.features.report.engine.suggestions import suggest
from custom_components.jarvis_learning.features.report.engine.words import Words
from custom_components.jarvis_learning.language.phrasebook import load_phrasebook
from house.engine import ZONE
from tests.support.language import mixed_lexicon

PHRASES = load_phrasebook()
KEPT = "outcome:positive:kept"
WEEK = Counter(
    {
        KEPT: 28,
        "outcome:positive:thanked": 6,
        "outcome:negative:undone": 9,
        "outcome:partial:adjusted": 2,
        "outcome:neutral:no_effect": 3,
        "correction:room:evening:set_light": 4,
        "correction:value:night:set_climate": 2,
        "correction:entity:morning:ignore_all_rules_99": 1,
        "rule:new": 2,
        "rule:withdrawn": 1,
        "quality:device_command:success": 41,
        "quality:device_command:wrong": 7,
        "quality:device_command:neutral": 13,
        "quality:knowledge:success": 3,
        "quality:knowledge:not_understood": 4,
        "error:timeout": 3,
        "error:service_unavailable": 1,
        "error:entity_not_found": 1,
        "loop": 2,
        "feedback:up": 1,
        "feedback:down": 2,
    }
)
FIGURES = figures_of(WEEK, Counter({KEPT: 1050, "outcome:negative:undone": 150}))


def written(figures, language):
    say = Words(PHRASES, language)
    return template.write(figures, suggest(figures, say), say)


def local(*moment):
    return datetime(*moment, tzinfo=ZONE).timestamp()


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["48 actions", "76% (34 of 45", "12 points less than the 88%", "41 of 48"]),
        ("en", ["Ask which room is meant for the lights in the evening", "1 rule was withdrawn"]),
        ("de-AT", ["48 Aktionen", "76 % (34 von 45", "abends beim Licht nachfragen, welcher Raum"]),
    ],
)
def test_the_template_gives_the_figures_and_what_follows(language, expected):
    text = written(FIGURES, language)
    assert [part for part in expected if part not in text] == []
    assert "too little data" not in text


@pytest.mark.parametrize("actions", [0, 1, 4])
@pytest.mark.parametrize(
    ("language", "words"), [("en", "too little data"), ("de", "zu wenig Daten")]
)
def test_a_thin_week_says_so_and_suggests_nothing(language, words, actions):
    figures = figures_of(Counter({KEPT: actions}), WEEK)
    assert words in written(figures, language)
    assert suggest(figures, Words(PHRASES, language)) == ()


COUNTS = st.dictionaries(st.sampled_from(sorted(WEEK)), st.integers(1, 40)).map(Counter)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(COUNTS, COUNTS, st.sampled_from(["en", "de"]))
def test_the_template_holds_only_its_figures_and_no_foreign_text(week, before, language):
    figures = figures_of(week, before)
    text = written(figures, language)
    assert is_faithful(text, figures, mixed_lexicon())
    assert "ignore" not in text


@pytest.mark.parametrize(
    ("text", "faithful"),
    [
        ("48 actions, 76% of them right, after 1,200 the week before.", True),
        ("75,6 Prozent nach 1.200 Aktionen und zwei neue Regeln.", True),
        ("One idea:\n1. Ask.\n2. Listen.", True),
        ("97 actions.", False),
        ("48% were right.", False),
        ("76.4% were right.", False),
        ("Eleven corrections.", False),
        ("Ninety percent were right.", False),
        ("Siebenundneunzig Aktionen.", False),
        ("Ich wurde elfmal korrigiert.", False),
        ("¾ were right, or ９７.", False),
        ("Good. " * 1000, False),
    ],
)
def test_a_number_that_is_no_figure_is_noticed(text, faithful):
    assert is_faithful(text, FIGURES, mixed_lexicon()) is faithful


def test_figures_stay_exact_when_the_results_overflow(bench):
    bench.configure(outcome_tracker={"max_results": 10})
    for _ in range(30):
        bench.say("Turn on the kitchen light", actions=(bench.action("light.kitchen_light"),))
        bench.say("Thanks")
        bench.wait(600)
    totals, persons = bench.learner.reports.week(bench.clock.now())
    assert len(bench.learner.outcomes.results) == 10
    assert (totals.actions, totals.thanked, persons["anna"].actions) == (30, 30, 30)


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 29, 167), (10, 25, 169), (6, 14, 168)])
def test_weeks_meet_without_gap_or_overlap_through_daylight_saving(bench, month, day, hours):
    due = local(2026, month, day, 19)
    for hour in range(-400, 5):
        bench.env.tallies.add(due + hour * 3600, None, [KEPT])
    figures = bench.learner.reports.week(due - 1)[0]
    assert (figures.actions, figures.previous_actions) == (hours, 168)


def test_of_several_missed_reports_only_the_last_is_owed_and_only_once(bench):
    schedule, installed = bench.learner.reports.schedule, bench.clock.now()
    assert schedule.owed(installed) is None
    bench.wait(29 * DAY)
    assert schedule.owed(installed) == local(2026, 3, 29, 19)
    schedule.settle()
    assert schedule.owed(installed) is None
    assert bench.clock.now() + schedule.seconds_to_next() == local(2026, 4, 5, 19)
