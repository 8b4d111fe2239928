"""A sample of `benchmarks/every_language`: combining marks, no spaces, and an inflecting script."""

import re

import pytest

from benchmarks.every_language.checks import Checks, Verdict


@pytest.mark.parametrize("language", ["hi", "zh-TW", "uk"])
async def test_rules_and_phrases_work_and_commands_correct_nothing(home, language):
    result = await Checks(home, language).run(commands=10)
    assert result.faults == []
    assert (result.rule, result.phrase, result.commands) == (Verdict.WORKS, Verdict.WORKS, 10)
    assert not [reply for reply in result.replies if re.search("[a-z]", reply)]
