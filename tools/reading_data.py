"""The labelled sentences that train and test the reader."""

from collections.abc import Iterator
from dataclasses import dataclass
import json
from pathlib import Path
import random
import re
from typing import Any
import zlib

DEFAULT_DATA = Path("../shared/data")
SENTENCES = Path(__file__).parent / "sentences"
OWN = "own"

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"<\w+>")
_HEADING = re.compile(r"\[(thanks|complaint|none) (\S+)\]")
_DRAWS = 12

type Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence with its reaction, its category or both."""

    text: str
    language: str
    reaction: str | None
    category: str | None
    source: str
    weight: float = 1.0


def read_rows(folder: Path, task: str) -> list[Row]:
    """Return the rows of one of the data's files."""
    lines = (folder / f"{task}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def is_held_back(row: Row) -> bool:
    """Pick a third of the rows by their text, so that a sentence is on one side only."""
    text = row.get("text") or f"{row['first']}\n{row['second']}"
    return zlib.crc32(text.lower().encode()) % 3 == 0


def source_of(row: Row) -> str:
    """Return a row's data set; a translation counts as its original."""
    return str(row["source"]).partition("/")[0].partition("-de")[0]


def labelled_examples(folder: Path, *, held_back: bool) -> list[Example]:
    """Return the data's reactions and categories, with or without the held-back third."""
    examples = []
    for task in ("reactions", "categories"):
        for row in read_rows(folder, task):
            if held_back or not is_held_back(row):
                labels = _labels(task, row["label"])
                examples.append(Example(row["text"], row["language"], *labels, source_of(row)))
    return examples


def _labels(task: str, label: str) -> tuple[str | None, str | None]:
    if task == "reactions":
        return label, None
    # Small talk may well be thanks; the other categories are no reaction.
    return None if label == "smalltalk" else "none", label


def own_examples() -> list[Example]:
    """Return the sentences of this project, drawn from their templates."""
    return [e for path in sorted(SENTENCES.glob("*.txt")) for e in _read_templates(path)]


def _read_templates(path: Path) -> Iterator[Example]:
    slots: dict[str, str] = {}
    reaction, category = None, None
    for line in path.read_text(encoding="utf-8").splitlines():
        name, defines, choices = line.partition(" = ")
        if defines:
            slots[name] = f"({choices})"
        elif heading := _HEADING.fullmatch(line):
            reaction, category = heading[1], None if heading[2] == "-" else heading[2]
        elif line and not line.startswith("#"):
            for template in line.split(";"):
                texts = _draw(_SLOT.sub(lambda slot: slots[slot[0]], template))
                weight = len(texts) ** -0.5
                yield from (Example(t, path.stem, reaction, category, OWN, weight) for t in texts)


def _draw(template: str) -> list[str]:
    chance = random.Random(template)

    def choose(match: re.Match[str]) -> str:
        choices = match[1] if match[2] is None else f"{match[2]}|"
        return chance.choice(choices.split("|"))

    texts = set()
    for _ in range(_DRAWS):
        text, found = template, 1
        while found:
            text, found = _INNERMOST.subn(choose, text)
        texts.add(" ".join(text.split()))
    return sorted(texts)
