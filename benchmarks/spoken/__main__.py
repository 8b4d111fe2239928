"""Says follow-ups, teachings and household talk to the default set-up, and counts what is right."""

import argparse

from .cases import LANGUAGES, read_cases
from .playing import play
from .scoring import failures, table


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show-failures", action="store_true", help="of the open half only")
    parser.add_argument("--kind", action="append", help="run only this kind; may be repeated")
    options = parser.parse_args()
    cases = [case for language in LANGUAGES for case in read_cases(language)]
    cases = [case for case in cases if not options.kind or case.kind in options.kind]
    verdicts = play(cases)
    print(*(failures(verdicts) if options.show_failures else ()), *table(verdicts), sep="\n")


if __name__ == "__main__":
    main()
