"""A correction that its speaker takes back teaches nothing, and ends no rule."""

import pytest

from .test_by_voice import TO_BEDROOM, built_in, darken, statuses

pytestmark = built_in


async def say_on_two_evenings(home, assistant, *sentences):
    for _ in range(2):
        for sentence in sentences:
            await assistant(sentence)
            await home.wait(3)
        await darken(home)
        await home.wait(24 * 3600)


async def taught(home):
    return [c["value"] for c in await home.records("corrections") if c["teaches"]]


@pytest.mark.parametrize("words", ["just this once", "undo that"])
async def test_the_rule_that_it_ended_holds_again(home, assistant, words):
    await assistant(TO_BEDROOM)
    for _ in range(2):
        await darken(home)
        await assistant("turn on the light")
        await assistant("no, in here")
    assert "approved" not in await statuses(home)
    await assistant(words)
    await darken(home)
    assert await statuses(home) == ["approved"]
    await assistant("turn on the light")
    assert set(home.lit()) == {"bedroom_light"}


async def test_after_an_undo_the_correction_before_it_teaches(home, assistant):
    words = ("turn on the bedroom light", "no, 40 percent", "a bit darker", "undo that")
    await say_on_two_evenings(home, assistant, *words)
    assert [rule["value"] for rule in await home.records("rules")] == [40]


@pytest.mark.parametrize(
    "words",
    [
        ("turn on the light", "no, the bedroom", "undo that"),
        ("turn on the light", "no, 60 percent", "no, 30 percent", *["undo that"] * 3),
    ],
)
async def test_what_is_undone_to_the_end_teaches_nothing(home, assistant, words):
    await say_on_two_evenings(home, assistant, *words)
    assert (await taught(home), await statuses(home)) == ([], [])


async def test_closing_is_not_learned_as_a_way_to_open(home, assistant):
    words = ("open the bedroom blind", "no, 40 percent", "close the bedroom blind")
    await assistant(words[-1])
    await home.wait(400)
    await say_on_two_evenings(home, assistant, *words)
    assert 0 in [correction["value"] for correction in await home.records("corrections")]
    assert 0 not in await taught(home)
