"""The household simulator keeps working, and its figures mean what the docs say."""

import ast
import asyncio
import math
from pathlib import Path

import pytest

import benchmarks.learning
from benchmarks.learning import figures
from benchmarks.learning.__main__ import compare
from benchmarks.learning.assistants import Rule
from benchmarks.learning.habits import CHANGE_DAY, Habit, Preferences
from benchmarks.learning.scene import Reply, Result
from benchmarks.learning.script import write_script
from benchmarks.learning.simulation import Run
from benchmarks.learning.with_model import _real_deadline, measure
from house.mock_ollama import MODEL


async def test_the_jarvis_agent_makes_fewer_mistakes_within_a_week():
    plain, naive, jarvis = (await compare(range(1, 2), 7)).values()
    for result in filter(figures.is_judged, plain[0].results):
        assert result.is_right == (not result.wish.habits), result
    assert figures.mistakes(jarvis[0], range(5, 8)) < 0.7 * figures.mistakes(plain[0], range(5, 8))
    assert figures.matching_rules(jarvis, range(7, 8)).value > 0.8
    assert figures.made_wrong(jarvis, plain).count < figures.made_wrong(naive, plain).count
    assert len(dict(figures.table(jarvis, plain))) == 10


async def test_a_model_is_asked_without_our_prompt_and_then_with_it(mock_ollama):
    trials = await measure(mock_ollama.url, MODEL, seed=1, wishes=4, minutes=5)
    prompts = [request["messages"][0]["content"] for request in mock_ollama.requests]
    told = ["LEARNED PREFERENCES" in text or "GELERNTE PRAEFERENZEN" in text for text in prompts]
    assert (len(trials), len(told), any(told[::2]), any(told[1::2])) == (4, 8, False, True)
    assert not any(trial.right_with_prompt for trial in trials)  # The mock calls no tool.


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
    for path in Path(benchmarks.learning.__file__).parent.glob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
        assert not [line for line in imports if "custom_components" in line]


@pytest.mark.parametrize(
    ("rule", "matches"),
    [
        (Rule("anna", "light", "evening", "office", place="bedroom"), True),
        (Rule("anna", "light", None, "office", place="bedroom"), False),
        (Rule("anna", "light", "evening", None, place="bedroom"), False),
        (Rule("ben", "light", "evening", "office", place="bedroom"), False),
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
