"""Judges the cases, and sets the counts against the targets."""

from collections.abc import Callable
from typing import NamedTuple

from .cases import HELD_OUT, LANGUAGES, OPEN, TALK, Case
from .stage import Result, Stage

RIGHT_TARGET = 0.92
TALK_TARGET = 0.005


class Verdict(NamedTuple):
    """A case and how it went. Talk is right when we left it alone."""

    case: Case
    result: Result
    right: bool
    by_core: bool = False


async def judge(stage: Stage, case: Case) -> Verdict:
    """Play a case. Talk that moved a device is played again, to see whether core alone does so."""
    result = await stage.play(case)
    if case.kind != TALK:
        return Verdict(case, result, result.changed == case.expected)
    by_core = result.moved and (await stage.play(case, acting=False)).changed == result.changed
    return Verdict(case, result, not result.stored and (by_core or not result.moved), by_core)


def table(verdicts: list[Verdict]) -> list[str]:
    """Return the counts by kind, language and half."""
    talk = [v for v in verdicts if v.case.kind == TALK]
    meant = [v for v in verdicts if v.case.kind != TALK]
    columns = (*LANGUAGES, OPEN, HELD_OUT, "all")

    def row(name: str, group: list[Verdict], counts: Callable[[Verdict], bool]) -> str:
        cells = ([v for v in group if c in (v.case.language, v.case.half, "all")] for c in columns)
        line = "".join(f"{sum(map(counts, cell))}/{len(cell)}".rjust(10) for cell in cells)
        return f"{name:22}{line}{sum(map(counts, group)) / max(len(group), 1):8.1%}"

    return [
        " " * 22 + "".join(column.rjust(10) for column in columns),
        *(
            row(kind, [v for v in meant if v.case.kind == kind], lambda v: v.right)
            for kind in dict.fromkeys(v.case.kind for v in meant)
        ),
        row("Right", meant, lambda v: v.right) + f"  target: at least {RIGHT_TARGET:.0%}",
        row("Talk acted on", talk, lambda v: not v.right) + f"  target: at most {TALK_TARGET:.1%}",
        row("Talk core acts on", talk, lambda v: v.by_core),
        row("Broken openings", verdicts, lambda v: v.result.broken),
    ]


def failures(verdicts: list[Verdict]) -> list[str]:
    """Describe what went wrong in the open half."""
    return [
        f"[{case.kind}{', broken' * result.broken}] {' > '.join(case.steps)}\n"
        f"    wanted {'nothing' if case.kind == TALK else case.expected}, got {result.changed}"
        f"{', stored' * result.stored}; replies: {result.replies}"
        for case, result, right, _ in verdicts
        if case.half == OPEN and (result.broken or not right)
    ]
