"""A language is loaded when it is first used, and all ten are spoken."""

import gc
import tracemalloc

import pytest

from benchmarks.languages.__main__ import cases_of
from benchmarks.spoken.cases import OPEN, TALK, Case
from benchmarks.spoken.scoring import failures, judge
from benchmarks.spoken.stage import Stage
from custom_components.jarvis_learning.language.folders import (
    RESIDENT_LANGUAGES,
    available_languages,
)
from custom_components.jarvis_learning.language.loaded import LOADED
from custom_components.jarvis_learning.language.loading import read_language
from tests.support.assistants import SET_UPS

OTHERS = sorted(available_languages().difference(RESIDENT_LANGUAGES))
SAMPLE = 5


def in_memory():
    return LOADED.by_code.keys() - RESIDENT_LANGUAGES


async def test_a_request_loads_its_language_and_no_other(home):
    await home.say(None, "turn on the light", at="kitchen")
    await home.say(None, "sytytä valot", at="kitchen", language="fi")
    assert not in_memory()
    await home.say(None, "acende a luz", at="kitchen", language="pt-BR")
    assert in_memory() == {"pt"}


@pytest.mark.parametrize("assistant", SET_UPS[:1], indirect=True)
async def test_the_languages_of_the_house_and_its_pipelines_are_there_from_the_start(
    home, assistant
):
    from homeassistant.components import assist_pipeline

    pipeline = assist_pipeline.async_get_pipelines(home.hass)[-1]
    await assist_pipeline.async_update_pipeline(home.hass, pipeline, language="fr")
    home.hass.config.language = "sv"
    await home.reload()
    assert in_memory() == {"fr", "sv"}


def test_a_language_takes_at_most_one_and_a_half_megabytes():
    read_language(RESIDENT_LANGUAGES[0])
    tracemalloc.start()
    polish = read_language.__wrapped__("pl")  # It has the most word forms.
    gc.collect()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert polish.lexicon.words
    assert taken < 1.5e6


@pytest.mark.parametrize(
    ("said", "lit"),
    [
        ("no en el dormitorio", {"b.light": 100}),
        ("no la lámpara de pie", {"l.light": 100}),
        ("no, la lámpara de pie", {"floor": 100}),
        ("no enciendas la luz del dormitorio", {"l.light": 100, "floor": 100}),
    ],
)
async def test_no_before_a_place_excludes_it_only_if_it_was_worked(home, said, lit):
    case = Case("es", "room", OPEN, ["@l +enciende las luces", said], lit, 6)
    assert failures([await judge(Stage(home, "es"), case)]) == []


@pytest.mark.parametrize("code", OTHERS)
async def test_a_sample_of_corrections_ends_right_and_talk_is_left_alone(home, code):
    stage, cases = Stage(home, code), cases_of(code, OPEN)
    meant, talk = ([c for c in cases if (c.kind == TALK) == side] for side in (False, True))
    sample = [*meant[:: len(meant) // SAMPLE][:SAMPLE], *talk[:2]]
    assert failures([await judge(stage, case) for case in sample]) == []
