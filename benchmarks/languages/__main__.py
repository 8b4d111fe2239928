"""Says corrections, follow-ups and household talk in each language, and counts what is right."""

import argparse
from pathlib import Path

from benchmarks.spoken.cases import HELD_OUT, OPEN, TALK, Case, parse_cases
from benchmarks.spoken.playing import play
from benchmarks.spoken.scoring import Verdict, failures

FOLDERS = {OPEN: Path(__file__).with_name("open"), HELD_OUT: Path(__file__).with_name("unseen")}


def cases_of(language: str, half: str) -> list[Case]:
    """Return a language's open or unseen cases."""
    cases = parse_cases(FOLDERS[half] / f"{language}.txt", language)
    return [case._replace(half=half) for case in cases]


def row(language: str, verdicts: list[Verdict]) -> str:
    """Return a language's line of the table."""
    talk = [v for v in verdicts if v.case.kind == TALK]
    meant = [v for v in verdicts if v.case.kind != TALK]
    return (
        f"| {language} | {sum(v.right for v in meant)} of {len(meant)} "
        f"| {sum(not v.right for v in talk)} of {len(talk)} "
        f"| {sum(v.result.broken for v in verdicts)} |"
    )


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", help="all that have cases, unless given")
    parser.add_argument("--unseen", action="store_true", help="the cases that nothing is tuned on")
    parser.add_argument("--show-failures", action="store_true", help="of open cases only")
    parser.add_argument("--kind", action="append", help="run only this kind; may be repeated")
    parser.add_argument("--match", default="", help="run only the cases with these words")
    options = parser.parse_args()
    half = HELD_OUT if options.unseen else OPEN
    print("| Language | Right | Talk acted on | Broken openings |\n|---|---|---|---|")
    for language in options.languages or sorted(p.stem for p in FOLDERS[half].glob("*.txt")):
        cases = [c for c in cases_of(language, half) if not options.kind or c.kind in options.kind]
        verdicts = play([c for c in cases if options.match in " > ".join(c.steps)], language)
        shown = failures(verdicts) if options.show_failures else ()
        print(*shown, row(language, verdicts), sep="\n", flush=True)


if __name__ == "__main__":
    main()
