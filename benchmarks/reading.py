"""Accuracy and speed of reading: python -m benchmarks.reading [DATA_FOLDER]."""

import argparse
import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from custom_components.jarvis_learning.language import Reader, load_reader
from custom_components.jarvis_learning.language.classifier import COMMON, Classifier, parse_weights
from custom_components.jarvis_learning.language.folders import RESIDENT_LANGUAGES
from custom_components.jarvis_learning.language.loaded import Languages
from custom_components.jarvis_learning.language.loading import read_language
from tools.reading_data import (
    DEFAULT_DATA,
    Example,
    Row,
    is_held_back,
    labelled_examples,
    own_examples,
    read_rows,
    source_of,
)
from tools.train_reader import train

from . import reading_speed as speed
from .reading_accuracy import FIGURES, LANGUAGES, TASKS, Answer, Keywords, Ours

MODEL_WRITTEN = "model-written"
TRAINED_TASKS = TASKS[:2]

type Answers = dict[str, list[Answer]]


def _trained(examples: list[Example], folder: Path, *, roles_only: bool = False) -> Ours:
    weights = {table: parse_weights(lines) for table, lines in train(examples).items()}
    own = {} if roles_only else weights
    languages = (
        replace(read_language(code), classifier=Classifier(weights[COMMON], own.get(code, {})))
        for code in RESIDENT_LANGUAGES
    )
    return Ours(Reader(Languages(languages)), folder)


def _answers(
    answer: Callable[[str, Row], object], rows: dict[str, list[Row]], tasks: Sequence[str] = TASKS
) -> Answers:
    return {task: [(row, answer(task, row)) for row in rows[task]] for task in tasks}


def _table(title: str, rows: dict[str, list[Row]], columns: dict[str, Answers]) -> None:
    print(f"\n{title} (de / en)\n{'':30}{'rows':>12}" + "".join(f"{c:>18}" for c in columns))
    for figure in FIGURES:
        counts = [sum(row["language"] == lang for row in rows[figure.task]) for lang in LANGUAGES]
        cells = []
        for answers in columns.values():
            given = answers.get(figure.task, [])
            scores = [
                figure.score(figure.task, [a for a in given if a[0]["language"] == language])
                for language in LANGUAGES
            ]
            cells.append(" / ".join("-" if s is None else f"{s:.3f}" for s in scores))
        if any(cell != "- / -" for cell in cells):
            size = " / ".join(map(str, counts))
            print(f"{figure.name:30}{size:>12}" + "".join(f"{cell:>18}" for cell in cells))


def report_accuracy(folder: Path) -> None:
    """Print the figures on rows that the scored weights never saw."""
    every = {task: read_rows(folder, task) for task in TASKS}
    held = {task: list(filter(is_held_back, rows)) for task, rows in every.items()}
    public = {t: [r for r in rows if source_of(r) != MODEL_WRITTEN] for t, rows in held.items()}
    written = {t: [r for r in rows if source_of(r) == MODEL_WRITTEN] for t, rows in held.items()}
    examples = own_examples() + labelled_examples(folder, held_back=False)
    ours, keywords = _trained(examples, folder), Keywords(folder)
    strangers = {
        source: _trained([e for e in examples if e.source != source], folder)
        for source in {source_of(row) for task in TRAINED_TASKS for row in public[task]}
    }
    newcomers = {
        language: _trained([e for e in examples if e.language != language], folder, roles_only=True)
        for language in LANGUAGES
    }
    left_out = {
        "source left out": lambda task, row: strangers[source_of(row)].answer(task, row),
        "language left out": lambda task, row: newcomers[row["language"]].answer(task, row),
    }
    for title, rows, others in (("public", public, left_out), (MODEL_WRITTEN, written, {})):
        columns = {"keywords": _answers(keywords.answer, rows), "ours": _answers(ours.answer, rows)}
        columns |= {name: _answers(ask, rows, TRAINED_TASKS) for name, ask in others.items()}
        _table(f"Held-back third, {title} rows", rows, columns)
    shipped = Ours(load_reader(), folder)
    columns = {
        "keywords": _answers(keywords.answer, every),
        "ours": _answers(shipped.answer, every),
    }
    _table("All rows, with the weights that ship; these may have learned from them", every, columns)


def report_speed() -> None:
    """Print time and memory in a house of 2,000 entities."""
    print("Memory: reader {:.1f} MB, names of 2,000 entities {:.1f} MB".format(*speed.megabytes()))
    reader, house = load_reader(), speed.large_house()
    names = reader.vocabulary(*house)
    for kind, sentences in (("a command", speed.COMMANDS), ("the time", speed.CLOCK)):
        turn, reading, exchange = asyncio.run(speed.compare_with_agent(reader, names, sentences))
        print(f"Built-in agent's turn for {kind}: {turn * 1e3:.2f} ms")
        for what, took in (("the sentence", reading), ("with reply and comparisons", exchange)):
            print(f"  reading {what}: {took * 1e3:.2f} ms, {took / turn:.3f} of the turn")
    for phrase in (
        "nein nicht das Küchenlicht sondern Office Desk Lamp auf 20 ",
        "desk lamp ",
        "x",
    ):
        print(f"Ten times as much of {phrase!r}: {speed.growth(reader, names, phrase):.1f} times")
    print(f"Nearest name: {speed.seconds(lambda: names.nearest('kitchen desk lump')) * 1e3:.1f} ms")
    print(f"Indexing the names: {speed.seconds(lambda: reader.vocabulary(*house), 3) * 1e3:.0f} ms")


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=DEFAULT_DATA)
    parser.add_argument("--only", choices=("accuracy", "speed"))
    arguments = parser.parse_args()
    if arguments.only != "accuracy":
        report_speed()
    if arguments.only != "speed":
        if not (arguments.data / "reactions.jsonl").is_file():
            parser.error(f"{arguments.data} has no reactions.jsonl; name the data's folder")
        report_accuracy(arguments.data)


if __name__ == "__main__":
    main()
