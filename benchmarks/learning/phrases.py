"""The figures about phrases, as docs/does-it-learn.md defines them."""

from collections.abc import Iterator

from house.simulator import sentences
from house.simulator.habits import room_of
from house.simulator.household import Kind
from house.simulator.results import Try

from .assistants import Assistant
from .comparison import Comparison, ours
from .results import Phrase, Run


def failed_in_last_week(runs: list[Run]) -> int:
    """Count the requests in a saying's words that did not get what was meant."""
    return sum(
        attempt.is_learnable and not attempt.is_right
        for run in runs
        for result in run.results
        if result.wish.day > run.script.days - 7
        for attempt in result.tries
    )


def helped_and_harmed(runs: list[Run], plain_runs: list[Run]) -> tuple[int, int]:
    """Count what went right, and what moved a wrong device, where plain Assist did not."""
    pairs = list(zip(_tries(runs), _tries(plain_runs), strict=True))
    helped = sum(own.is_right and not plain.is_right for own, plain in pairs)
    return helped, sum(_is_harm(own, plain) for own, plain in pairs)


def is_false(phrase: Phrase) -> bool:
    """Tell a phrase, in a household with no sayings, that is more than a mishearing put right."""
    meant = sentences.misheard_for(phrase.words)
    return meant != phrase.does or set(map(room_of, phrase.places)) != {phrase.spoken_in}


def phrase_table(comparison: Comparison) -> Iterator[tuple[str, str, str]]:
    """Yield the name, value and target of each figure for which the households were run."""
    if runs := ours(comparison.get(Kind.NO_HABITS, {})):
        made = [phrase for run in runs for phrase in run.phrases_made]
        value = f"{sum(map(is_false, made))} of {len(made)}"
        yield "False phrases in households with no habits", value, "0"
    arms = comparison.get(Kind.SAYINGS, {})
    if (runs := ours(arms)) and (plain_runs := arms.get(Assistant.name)):
        count, plain = failed_in_last_week(runs), failed_in_last_week(plain_runs)
        value = f"{1 - count / plain:.1%} fewer ({count:,} against {plain:,})" if plain else "-"
        yield "Learnable requests that fail in the last week", value, "80% fewer"
        helped, harmed = helped_and_harmed(runs, plain_runs)
        yield "A phrase helps : harms", f"{helped:,} : {harmed:,}", "20 : 1"


def _tries(runs: list[Run]) -> list[Try]:
    return [attempt for run in runs for result in run.results for attempt in result.tries]


def _is_harm(own: Try, plain: Try) -> bool:
    return not own.is_right and (plain.is_right or (own.has_moved and not plain.has_moved))
