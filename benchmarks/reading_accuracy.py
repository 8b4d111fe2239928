"""Scores a way of reading on the labelled data, and the keyword baseline to beat."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
import json
from pathlib import Path
import re

from custom_components.jarvis_learning.language import NamedArea, NamedEntity, Reader, Reading, fold
from tools.reading_data import Row

TASKS = ("reactions", "categories", "rephrases", "corrections")
LANGUAGES = ("de", "en")

type House = tuple[list[NamedArea], list[NamedEntity]]
type Answer = tuple[Row, object]


def load_house(folder: Path, language: str) -> House:
    """Return the data's house with its names in one language."""
    house = json.loads((folder / "house.json").read_text(encoding="utf-8"))
    return (
        [NamedArea(key, (area[language],)) for key, area in house["areas"].items()],
        [NamedEntity(key, (e[language],), e["area"]) for key, e in house["entities"].items()],
    )


def expected(task: str, row: Row) -> object:
    """Return a row's right answer."""
    return row["expect"] if task == "corrections" else row["label"]


class Ours:
    """The reader, asked as the `analyze_text` service asks it."""

    def __init__(self, reader: Reader, folder: Path) -> None:
        self.reader = reader
        self.names = {lang: reader.vocabulary(*load_house(folder, lang)) for lang in LANGUAGES}

    def answer(self, task: str, row: Row) -> object:
        if task == "reactions":
            return self.read(row, "text").reaction
        if task == "categories":
            return self.read(row, "text").category
        first, second = self.read(row, "first"), self.read(row, "second")
        if task == "rephrases":
            return self.reader.is_rephrase(first, second)
        if not (fix := self.reader.correction(first, second, self.names[row["language"]])):
            return {}
        return {name.removesuffix("_id"): v for name, v in asdict(fix).items() if v != ""}

    def read(self, row: Row, field: str) -> Reading:
        return self.reader.read(row[field], row["language"], self.names[row["language"]])


class Keywords:
    """The naive way: keyword lists, and the share of common words for a rephrase."""

    REACTIONS = (
        ("complaint", r"falsch|nein|stimmt nicht|nicht richtig|wrong|\bno\b|not right|incorrect"),
        ("thanks", r"dank|super|perfekt|toll|gut gemacht|thank|great|perfect|well done"),
    )
    CATEGORIES = (
        ("analysis", r"analys|vergleich|warum|zusammen|compare|why|summar"),
        ("device_command", r"licht|lampe|schalt|mach|stell|heizung|light|turn|switch|set |volume"),
        ("knowledge", r"^(was|wer|wie|wo|wann|welche\w*|what\w*|who|how|where|when|which) "),
    )

    def __init__(self, folder: Path) -> None:
        self.houses = {language: load_house(folder, language) for language in LANGUAGES}

    def answer(self, task: str, row: Row) -> object:
        if task == "reactions":
            return self._first(self.REACTIONS, row["text"], "none")
        if task == "categories":
            return self._first(self.CATEGORIES, row["text"], "smalltalk")
        if task == "corrections":
            return self._correction(fold(row["second"]), *self.houses[row["language"]])
        first, second = (set(fold(row[field]).split()) for field in ("first", "second"))
        return len(first & second) / len(first | second) >= 0.6

    def _first(self, rules: Sequence[tuple[str, str]], text: str, default: str) -> str:
        return next((label for label, words in rules if re.search(words, fold(text))), default)

    def _correction(self, key: str, areas: list[NamedArea], entities: list[NamedEntity]) -> Row:
        if not re.search(r"\b(nein|nicht|meinte|no|not|meant)\b", key):
            return {}
        if number := re.search(r"\d+", key):
            attribute = "brightness" if re.search("prozent|percent", key) else "temperature"
            return {"attribute": attribute, "value": int(number[0])}
        named = [{"area": area.id} for area in areas if fold(area.names[0]) in key]
        named += [{"entity": e.entity_id} for e in entities if fold(e.names[0]) in key]
        return named[0] if named else {}


@dataclass(frozen=True, slots=True)
class Figure:
    """One line of the report."""

    name: str
    task: str
    score: Callable[[str, list[Answer]], float | None]


def _share(hits: list[bool]) -> float | None:
    return sum(hits) / len(hits) if hits else None


def _f1(label: str) -> Callable[[str, list[Answer]], float | None]:
    def score(_task: str, answers: list[Answer]) -> float | None:
        real = [given == label for row, given in answers if row["label"] == label]
        claimed = sum(given == label for _, given in answers)
        return 2 * sum(real) / (len(real) + claimed) if real else None

    return score


def _is_something(answer: object) -> bool:
    return bool(answer) and answer != "none"


def _found(task: str, answers: list[Answer]) -> float | None:
    pairs = [(expected(task, row), given) for row, given in answers]
    return _share([right == given for right, given in pairs if _is_something(right)])


def _false_triggers(task: str, answers: list[Answer]) -> float | None:
    pairs = [(expected(task, row), given) for row, given in answers]
    return _share([_is_something(given) for right, given in pairs if not _is_something(right)])


FIGURES = (
    Figure("Thanks, F1", "reactions", _f1("thanks")),
    Figure("Complaints, F1", "reactions", _f1("complaint")),
    Figure("Reactions, false triggers", "reactions", _false_triggers),
    Figure("Category, accuracy", "categories", _found),
    Figure("Rephrases found", "rephrases", _found),
    Figure("Rephrases, false triggers", "rephrases", _false_triggers),
    Figure("Corrections, right target", "corrections", _found),
    Figure("Corrections, false triggers", "corrections", _false_triggers),
)
