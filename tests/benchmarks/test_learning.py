"""The household simulator keeps working, and its figures mean what the docs say."""

import ast
import asyncio
from dataclasses import replace
import math
from pathlib import Path

import pytest

import benchmarks.learning
from benchmarks.learning import figures, targets
from benchmarks.learning.comparison import DEFAULT_PLAN, compare
from benchmarks.learning.explain import explain
from benchmarks.learning.results import Outcome, Rule, Run
from benchmarks.learning.with_model import Arm, _real_deadline, measure
from house import simulator
from house.mock_ollama import MODEL, Reply as Answer
from house.simulator.habits import CHANGE_DAY, Habit, Preferences
from house.simulator.household import Kind
from house.simulator.results import Command, Reply, Result
from house.simulator.script import GUEST, write_script
from tests.support import home


async def test_the_default_installation_makes_fewer_mistakes_within_a_week():
    plan = {Kind.SATELLITES: DEFAULT_PLAN[Kind.SATELLITES], Kind.NO_HABITS: ("default",)}
    comparison = await compare(range(1, 2), 7, plan)
    plain, naive, jarvis, by_voice = comparison[Kind.SATELLITES].values()
    assert 0 < len(by_voice[0].rules_by_day[7]) < len(jarvis[0].rules_by_day[7])
    assert figures.mistakes(naive[0], range(5, 8)) < figures.mistakes(plain[0], range(5, 8))
    for result, command in figures.commands(plain[0]):
        assert figures.is_made_wrong(command) != command.suits_plain_assist, result.story
    assert figures.mistakes(jarvis[0], range(5, 8)) < 0.7 * figures.mistakes(plain[0], range(5, 8))
    assert figures.matching_rules(jarvis, range(7, 8)).value > 0.8
    assert figures.made_wrong(jarvis).count < figures.made_wrong(naive).count
    assert len(dict(figures.table(jarvis, plain))) == 13
    assert len(jarvis[0].rules_made) >= len(jarvis[0].rules_by_day[7])

    [no_habits] = comparison[Kind.NO_HABITS].values()
    verdicts = targets.verdicts(no_habits)
    assert {"Light off at the wall", "Family talk", "An add-on set a level"} <= set(verdicts)
    assert all(verdicts["Nothing, or thanks"]), "Each command is found among the outcomes"
    assert len(list(targets.target_table(comparison))) == 6


@pytest.mark.parametrize("seed", [1, 2])
def test_without_habits_everyone_means_what_assist_does(seed):
    wishes = write_script(seed, 28, Kind.NO_HABITS).wishes
    assert all(wish.suits_plain_assist and not wish.habits for wish in wishes)
    assert not any(wish.user for wish in wishes)
    assert wishes[0].household.user(GUEST, "office") is None  # A guest may walk on to there.


def test_satellites_know_nobody_and_three_habits_fit_no_rule():
    script = write_script(1, 28, Kind.SATELLITES)
    assert {wish.user for wish in script.wishes} == {None}
    habits = script.preferences.habits
    assert {(h.person, len(h.weekdays)) for h in habits if not h.is_awkward} == {(None, 7)}
    weekend, working, personal = (habit for habit in habits if habit.is_awkward)
    assert {(wish.day - 1) % 7 for wish in script.wishes if weekend in wish.habits} == {5, 6}
    assert max((wish.day - 1) % 7 for wish in script.wishes if working in wish.habits) == 4
    assert {w.request.person for w in script.wishes if personal in w.habits} == {personal.person}


def test_a_repeat_mistake_is_against_a_corrected_habit_and_after_the_first_week():
    script = write_script(1, 1, Kind.SATELLITES)
    taught, other = script.preferences.habits[:2]
    course = [(1, taught, True), (7, taught, False), (8, other, False), (8, taught, False)]
    course += [(9, other, True), (10, other, False)]
    results = [
        Result(replace(script.wishes[0], day=day), False, corrected, (habit,), time=day)
        for day, habit, corrected in course
    ]
    run = Run(script, results)
    assert list(targets.repeat_mistakes(run)) == [results[3], results[5]]
    assert "\n".join(explain(run)).count("REPEAT MISTAKE") == 2


def test_only_right_actions_count_as_blamed_and_each_once():
    script = write_script(1, 1, Kind.NO_HABITS)
    commands = [Command(time, time != 30, True) for time in (10, 20, 30, 40)]
    verdicts = [(10, "positive"), (10, "partial"), (20, "neutral"), (30, "negative")]
    outcomes = {str(n): Outcome(*verdict, "") for n, verdict in enumerate(verdicts)}
    run = Run(script, [Result(script.wishes[0], True, commands=commands)], outcomes=outcomes)
    assert targets.blamed([run]) == figures.Share(1, 3)
    assert figures.made_wrong([run]) == figures.Share(1, 4)


async def test_a_model_is_asked_without_us_then_with_our_prompt_then_with_rules_acting(mock_ollama):
    mock_ollama.queue(Answer("Sorry, I cannot."), Answer.tool("GetLiveContext"), Answer("Sorry."))
    trials = await measure(mock_ollama.url, MODEL, seed=1, wishes=4, minutes=5)
    prompts = [request["messages"][0]["content"] for request in mock_ollama.requests]
    told = ["LEARNED PREFERENCES" in text or "GELERNTE PRAEFERENZEN" in text for text in prompts]
    assert (len(told), any(told[:5]), any(told[5:9]), any(told[9:])) == (13, False, True, True)
    did = [(trial.refused, trial.called_a_tool) for trial in trials[Arm.WITHOUT]]
    assert did == [(True, False), (False, True), (False, False), (False, False)]
    assert [sum(not trial.is_right for trial in done) for done in trials.values()] == [4, 4, 4]


async def test_a_model_that_the_server_lacks_is_named(mock_ollama):
    with pytest.raises(ConnectionError, match="no model other"):
        await measure(mock_ollama.url, "other", seed=1, wishes=1, minutes=1)


async def test_the_time_limit_ends_a_wait_for_a_model_that_never_answers():
    with _real_deadline(0.01):
        await asyncio.Event().wait()
    assert not asyncio.current_task().cancelling()


def test_a_seed_fixes_the_wishes_and_one_habit_changes():
    script = write_script(3, 28)
    assert script == write_script(3, 28) != write_script(4, 28)
    assert [habit.days.start for habit in script.preferences.habits].count(CHANGE_DAY) == 1


def test_the_simulator_imports_nothing_of_the_integration():
    folders = (Path(package.__file__).parent for package in (benchmarks.learning, simulator))
    for path in (Path(home.__file__), *(p for folder in folders for p in folder.glob("*.py"))):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
        assert not [line for line in imports if "custom_components" in line]


@pytest.mark.parametrize(
    ("rule", "matches"),
    [
        (Rule("anna", "light", ("evening",), "office", place="bedroom"), True),
        (Rule("anna", "light", ("evening", "night"), "office", place="bedroom"), False),
        (Rule("anna", "light", None, "office", place="bedroom"), False),
        (Rule("anna", "light", ("evening",), None, place="bedroom"), False),
        (Rule("ben", "light", ("evening",), "office", place="bedroom"), False),
        (Rule("ben", "light", None, None, area="kitchen", level=34), True),
        (Rule("ben", "light", None, None, area="kitchen", level=40), False),
    ],
)
def test_a_rule_matches_only_if_it_is_right_wherever_it_holds(rule, matches):
    place = Habit("anna", "light", "office", "evening", place="bedroom")
    level = Habit(None, "light", "kitchen", None, level=30)
    assert figures.matches(rule, Preferences((place, level)), day=1) is matches


@pytest.mark.parametrize(
    ("course", "count"), [("cc++", 2), ("c-c++c++", 3), ("cc+++c+", math.inf), ("cc", None)]
)
def test_corrections_count_up_to_the_last_mistake(course, count):
    script = write_script(1, 1)
    wish = next(wish for wish in script.wishes if wish.habits)
    run = Run(script, [Result(wish, step == "+", step == "c") for step in course])
    assert figures.corrections_until_it_stops(run, wish.habits[0]) == count


@pytest.mark.parametrize(
    ("texts", "loops"),
    [("aaa", True), ("aba", True), ("aab", False), ("aa", False), ("aaaA", False)],
)
def test_a_loop_ends_with_a_useless_reply_that_was_heard_before(texts, loops):
    assert figures.ends_in_a_loop([Reply(text, text.islower()) for text in texts]) is loops
