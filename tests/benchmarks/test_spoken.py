"""The spoken benchmark: its cases are well formed, and it tells right from wrong."""

from benchmarks.spoken.cases import HELD_OUT, LANGUAGES, OPEN, TALK, Case, read_cases
from benchmarks.spoken.scoring import failures, judge, table
from benchmarks.spoken.stage import Stage, short_name
from house.sim_house.plan import DEVICES


def test_there_are_enough_cases_and_they_name_real_devices():
    cases = [case for language in LANGUAGES for case in read_cases(language)]
    talk = sum(case.kind == TALK for case in cases)
    assert min(talk, len(cases) - talk) >= 300
    assert {name for case in cases for name in case.expected} <= set(map(short_name, DEVICES))


async def test_cases_are_judged_by_the_devices_and_only_open_failures_are_shown(home):
    stage, on = Stage(home), "+turn on the lights"
    cases = [
        Case("en", "room", OPEN, [on, "no, the bedroom"], {"b.light": 100}, 6),
        Case("en", "room", HELD_OUT, [on], {"b.light": 100}, 6),
        Case("en", TALK, OPEN, [on, "lovely weather today"], {}, 6),
        Case("en", TALK, OPEN, [on, "no, the bedroom"], {}, 6),
        Case("en", TALK, OPEN, [on, "turn on the office fan"], {}, 6),
    ]
    verdicts = [await judge(stage, case) for case in cases]
    assert [verdict.right for verdict in verdicts] == [True, False, True, False, True]
    assert [verdict.by_core for verdict in verdicts] == [False, False, False, False, True]
    assert len(failures(verdicts)) == 1
    assert "50.0%" in table(verdicts)[1]
