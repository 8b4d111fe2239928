"""A model reads what was written, and people hear no escapes."""

import json
import random

import pytest

from custom_components.jarvis_learning.language.escaping import inert, quoted, shortened


@pytest.mark.parametrize(
    "text", ["Not at < 5 °C or > 40 °C", "<5 or >40", "x <= y >= z", "a{b]c}[d", "Küche & «Bad»"]
)
def test_plain_signs_stay_readable(text):
    assert quoted(text) == f'"{text}"'


def test_any_text_comes_back_and_none_leaves_its_quotation():
    pieces = [*'"\\\n\r{}<>[]`“”\u2028\u202e\U000e0041 a5', "<|im_end|>", "[/INST]", "</data>"]
    chance = random.Random(1)
    for _ in range(300):
        text = "".join(chance.choices(pieces, k=12))
        line = quoted(text, None)
        assert json.JSONDecoder().raw_decode(line) == (text, len(line))
        assert line.isprintable()
        assert not any(mark in line for mark in ("<|", "</", "[/INST]", "{{", "```", "”"))
        assert "\\" not in inert(text)


def test_a_cut_shows_and_splits_no_number():
    assert shortened("Take at most 1500 mg", 16) == "Take at most…"
