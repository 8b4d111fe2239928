"""The same request in other words."""

import pytest


@pytest.fixture
def pair(read):
    def pair(line):
        language, _, texts = line.partition(": ")
        return [read(f"{language}: {text}") for text in texts.split("|")]

    return pair


@pytest.mark.parametrize(
    "line",
    [
        "de: Mach das Licht in der Küche an|Schalte das Küchenlicht ein",
        "de: Licht im Schlafzimmer an|Schlafzimmerlicht einschalten",
        "de: Rollladen im Büro hoch|öffne die Jalousie im Büro",
        "de: Heizung auf 21 Grad|stell die Temperatur auf einundzwanzig",
        "de: Mach die Rakete an|mach die rakete an!",
        "de: Leselampe an|Stehlampe an",
        "en: desk lamp on|switch on Luxo",
        "en: what's the capital of Peru|tell me the capital of Peru",
    ],
)
def test_other_words_for_the_same_request_are_a_rephrase(reader, pair, line):
    assert reader.is_rephrase(*pair(line))


@pytest.mark.parametrize(
    "line",
    [
        "de: Licht in der Küche an|Licht in der Küche aus",
        "de: Stehlampe an|Schreibtischlampe an",
        "de: Stehlampe an|Leselampe an",
        "de: ist das Licht in der Küche an|mach das Licht in der Küche an",
        "de: lauter|lauter",
        "de: lauter|noch ein bisschen lauter",
        "de: danke|danke",
        "en: bedroom light on|kitchen light on",
        "en: set the light to 20|set the light to 30",
        "en: next track|next track please",
        "en: what's the capital of Peru|what's the capital of Chile",
        "fr: allume la lumière|allume la lumière",
    ],
)
def test_another_target_direction_value_or_step_is_a_new_request(reader, pair, line):
    assert not reader.is_rephrase(*pair(line))


def test_the_threshold_decides_how_close_is_close_enough(reader, pair):
    reworded = pair("de: Mach das Licht in der Küche an|Schalte das Küchenlicht ein")
    narrowed = pair("de: Licht an|Licht im Büro an")
    repeated = pair("de: Licht an|Licht an")
    verdicts = [
        [reader.is_rephrase(*texts, threshold) for texts in (repeated, reworded, narrowed)]
        for threshold in (0.4, 0.6, 1.0)
    ]
    assert verdicts == [[True, True, True], [True, True, False], [True, False, False]]
