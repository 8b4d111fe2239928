"""What a model answers is cleaned and checked."""

import pytest

from custom_components.jarvis_learning.ai.answers import ModelError, as_object, as_text

SCHEMA = {
    "type": "object",
    "properties": {
        "urgency": {"type": "string", "enum": ["low", "high"]},
        "confidence": {"type": "number", "minimum": 0, "maximum": 1},
        "cause": {"type": "string"},
    },
    "required": ["urgency"],
}


@pytest.mark.parametrize(
    "answer",
    [
        "<think>secret</think>\n\nAll well.",
        "<THINK>\nsecret\n</THINK>All well.",
        "secret</think>All well.",
        "All well. <think>secret",
        "<think>secret</think>All <thinking>secret</thinking>well.",
        "<think>secret <think>secret</think> secret</think>All well.",
        "<think>secret</think>secret</think>All well.",
        "[THINK]secret[/THINK]All well.",
        "secret[/THINK]All well.",
        "◁think▷secret◁/think▷All well.",
        "<seed:think>secret</seed:think><answer>All well.</answer>",
        "<|START_THINKING|>secret<|END_THINKING|><|START_RESPONSE|>All well.<|END_RESPONSE|>",
        "<|begin_of_thought|>secret<|end_of_thought|><|begin_of_solution|>All well.",
        "<|channel>thought\nsecret<channel|>All well.",
        "<|channel|>final<|message|>All well.<|return|>",
        (
            "<|channel|>analysis<|message|>secret<|end|><|start|>assistant<|channel|>commentary"
            "<|message|>secret<|end|><|start|>assistant<|channel|>final<|message|>All well."
        ),
        "analysissecretassistantfinalAll well.",
        "My steps: secret [BEGIN FINAL RESPONSE]All well.[END FINAL RESPONSE]<|im_end|>",
    ],
)
def test_reasoning_is_stripped(answer):
    assert as_text(answer) == "All well."


def test_plain_words_about_thinking_stay():
    text = "I think the final analysis [of 3 channels] holds: 2 < 3 | 4 > 1."
    assert as_text(text) == text


@pytest.mark.parametrize(
    "answer",
    [
        "<think>secret</think>",
        "<think>secret",
        "x</think> ",
        None,
        "[THINK]secret",
        "<|channel|>analysis<|message|>secret<|end|>",
    ],
)
def test_reasoning_alone_is_no_answer(answer):
    with pytest.raises(ModelError):
        as_text(answer)


@pytest.mark.parametrize(
    "answer",
    [
        '<think>{"urgency": "high"}</think>{"urgency": "low", "cause": "Alias"}',
        '```json\n{"urgency": "low", "cause": "Alias", "extra": 1}\n```',
        '{"urgency": "low", "cause": "<think>secret</think>Alias"}',
        {"urgency": "low", "cause": "secret</think>Alias"},
    ],
)
def test_an_object_holds_only_what_was_asked_for(answer):
    assert as_object(answer, SCHEMA) == {"urgency": "low", "cause": "Alias"}


@pytest.mark.parametrize(
    "answer",
    [
        '{"urgency": "low", "confidence": 45}',
        '{"urgency": "low", "confidence": NaN}',
        '{"urgency": "low", "confidence": true}',
        '{"urgency": "soon"}',
        '{"cause": "Alias"}',
        '{"urgency": "lo',
        '["low"]',
    ],
)
def test_an_object_that_does_not_fit_is_refused(answer):
    with pytest.raises(ModelError):
        as_object(answer, SCHEMA)
