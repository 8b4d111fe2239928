"""Reads the case files, whose notation is explained in docs/spoken.md."""

from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("en", "de")
TALK = "talk"
OPEN, HELD_OUT = "open", "held out"
PAUSE = 6
TALK_PAUSES = (4, 7, 12, 18, 25, 33, 40)


class Case(NamedTuple):
    """What is said, and how the devices then differ from the start."""

    language: str
    kind: str
    half: str
    steps: list[str]
    expected: dict[str, float]
    pause: int


def read_cases(language: str) -> list[Case]:
    """Return a language's cases. Lines alternate between the halves, so add them in pairs."""
    return parse_cases(Path(__file__).with_name(f"{language}.txt"), language)


def parse_cases(path: Path, language: str) -> list[Case]:
    """Return the cases of a file."""
    cases: list[Case] = []
    openings, kind = {}, ""
    for line in path.read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            kind = line.strip("[]")
        elif " := " in line:
            name, text = line.split(" := ")
            openings[name] = text.split(" > ")
        else:
            said, _, result = line.partition(" |")
            steps = [step for part in said.split(" > ") for step in openings.get(part, [part])]
            pairs = (pair.split("=") for pair in result.split())
            expected = {device: float(value) for device, value in pairs}
            pause = TALK_PAUSES[len(cases) % len(TALK_PAUSES)] if kind == TALK else PAUSE
            half = (OPEN, HELD_OUT)[len(cases) % 2]
            cases.append(Case(language, kind, half, steps, expected, pause))
    return cases
