"""Train the reader's weights: python -m tools.train_reader [DATA_FOLDER]."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from custom_components.jarvis_learning.language import Reaction, Vocabulary
from custom_components.jarvis_learning.language.classifier import (
    BIAS,
    CATEGORIES,
    COMMON,
    MAX_WEIGHT,
    REACTIONS,
    features,
)
from custom_components.jarvis_learning.language.folders import LOCALES
from custom_components.jarvis_learning.language.lexicon import Lexicon
from custom_components.jarvis_learning.language.loading import WEIGHTS, read_language
from custom_components.jarvis_learning.language.sentence import parse, template_cues

from .reading_data import DEFAULT_DATA, Example, labelled_examples, own_examples

HEADER = (
    "# Written by tools/train_reader.py; docs/reading.md credits the data it learned from.",
    f"# feature {' '.join([*REACTIONS, *CATEGORIES])}",
)
STEPS = 200
LEARNING_RATE = 0.1
PENALTY = 0.3
# Every example is also shown without its words, so that roles alone carry a new language.
ROLES_ONLY_WEIGHT = 0.15
# A reaction that nobody had costs more than one that is missed.
CAUTION = 0.7
SCALE = 24
MAX_FEATURES = 5000

type Feature = tuple[str, str]
type Sample = tuple[list[Feature], Example, float]


def train(examples: Sequence[Example]) -> dict[str, list[str]]:
    """Return the lines of the common weights and of each language's own."""
    lexicons = [read_language(code).lexicon for code in sorted({e.language for e in examples})]
    samples = _samples(examples, lexicons)
    counts = Counter(feature for found, _, _ in samples for feature in found)
    kept = sorted(counts)
    spread = np.ptp(_fit_both(samples, kept), axis=1) * np.log1p([counts[f] for f in kept])
    kept = sorted({(COMMON, BIAS), *(kept[i] for i in np.argsort(-spread)[:MAX_FEATURES])})
    weights = _fit_both(samples, kept)
    weights[kept.index((COMMON, BIAS)), REACTIONS.index(Reaction.NONE)] += CAUTION
    return _lines(kept, np.clip(np.rint(weights * SCALE), -MAX_WEIGHT, MAX_WEIGHT))


def _samples(examples: Sequence[Example], lexicons: Sequence[Lexicon]) -> list[Sample]:
    by_language = {lexicon.language: lexicon for lexicon in lexicons}
    no_names = Vocabulary((), (), lexicons)
    samples: list[Sample] = []
    for example in examples:
        lexicon = by_language[example.language]
        sentence = parse(example.text, lexicon, no_names)
        found = sorted(features(sentence.terms, template_cues(sentence.key, lexicon)))
        roles = [(COMMON, name) for name in found if name.startswith(BIAS)]
        words = [(example.language, name) for name in found if not name.startswith(BIAS)]
        samples.append((roles + words, example, example.weight))
        samples.append((roles, example, example.weight * ROLES_ONLY_WEIGHT))
    return samples


def _fit_both(samples: list[Sample], kept: list[Feature]) -> np.ndarray:
    places = {feature: place for place, feature in enumerate(kept)}
    tasks = []
    for task, labels in (("reaction", REACTIONS), ("category", CATEGORIES)):
        rows = [
            ([places[f] for f in found if f in places], labels.index(label), weight)
            for found, example, weight in samples
            if (label := getattr(example, task))
        ]
        tasks.append(_fit(rows, len(kept), len(labels)))
    return np.hstack(tasks)


def _fit(rows: list[tuple[list[int], int, float]], size: int, classes: int) -> np.ndarray:
    """Fit a multinomial logistic regression with an L2 penalty, by Adam."""
    columns = np.concatenate([found for found, _, _ in rows])
    lengths = np.array([len(found) for found, _, _ in rows])
    starts = np.cumsum(lengths) - lengths
    truth = np.eye(classes)[[label for _, label, _ in rows]].T
    importance = np.array([weight for _, _, weight in rows])
    weights, momentum, variance = np.zeros((3, classes, size))
    for step in range(1, STEPS + 1):
        scores = np.add.reduceat(weights.take(columns, axis=1), starts, axis=1)
        odds = np.exp(scores - scores.max(axis=0))
        errors = (odds / odds.sum(axis=0) - truth) * importance
        slope = np.array([np.bincount(columns, np.repeat(e, lengths), size) for e in errors])
        slope += PENALTY * weights
        momentum = 0.9 * momentum + 0.1 * slope
        variance = 0.99 * variance + 0.01 * slope**2
        rate = LEARNING_RATE * (1 - step / STEPS) / (1 - 0.9**step)
        weights -= rate * momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8)
    return weights.T


def _lines(kept: list[Feature], weights: np.ndarray) -> dict[str, list[str]]:
    tables: dict[str, list[str]] = {}
    for (table, name), row in zip(kept, weights, strict=True):
        lines = tables.setdefault(table, list(HEADER))
        lines.append(f"{name} {' '.join(str(int(weight)) for weight in row)}")
    return tables


def main() -> None:
    """Train on all of the data and write the weights that ship."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=DEFAULT_DATA)
    folder = parser.parse_args().data
    if not (folder / "reactions.jsonl").is_file():
        parser.error(f"{folder} has no reactions.jsonl")
    examples = own_examples() + labelled_examples(folder, held_back=True)
    for table, lines in train(examples).items():
        path = (LOCALES if table == COMMON else LOCALES / table) / WEIGHTS
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Trained on {len(examples)} sentences; wrote the weights in {LOCALES}")


if __name__ == "__main__":
    main()
