"""What a week's figures suggest doing."""

from collections.abc import Iterator
from itertools import chain, islice

from .figures import ENOUGH_DATA, ERROR_TYPES, Figures, percent
from .words import Words

_MOST_SUGGESTIONS = 5
_REPEATED = 3
_POOR_QUALITY = 0.7
_OFTEN_UNDONE = 0.2
_CLEAR_DROP = -10


def suggest(figures: Figures, say: Words) -> tuple[str, ...]:
    """Return the most pressing suggestions, each with the figure behind it."""
    sources = (_from_corrections, _from_failures, _from_outcomes, _from_conversations)
    found = chain.from_iterable(source(figures, say) for source in sources)
    return tuple(islice(found, _MOST_SUGGESTIONS))


def _from_corrections(figures: Figures, say: Words) -> Iterator[str]:
    for pattern in figures.correction_patterns[:2]:
        yield say(
            f"suggest_{pattern.kind}",
            when=say.period(pattern.period),
            what=say.devices(pattern.action_type),
            count=pattern.count,
        )


def _from_failures(figures: Figures, say: Words) -> Iterator[str]:
    for error_type in ERROR_TYPES:
        if (count := figures.errors_by_type.get(error_type, 0)) >= _REPEATED:
            yield say(f"suggest_{error_type}", count=count)
    if figures.no_effect >= _REPEATED:
        yield say("suggest_no_effect", count=figures.no_effect)
    if figures.open_fixes:
        yield say.count("suggest_fixes", figures.open_fixes)


def _from_outcomes(figures: Figures, say: Words) -> Iterator[str]:
    if figures.undone >= max(_REPEATED, _OFTEN_UNDONE * figures.sample_size):
        yield say("suggest_undone", count=figures.undone)
    if (change := figures.change) is not None and change <= _CLEAR_DROP:
        yield say("suggest_drop", points=-change)


def _from_conversations(figures: Figures, say: Words) -> Iterator[str]:
    for category, share in figures.quality.items():
        if share.sample_size >= ENOUGH_DATA and (rate := share.rate or 0) < _POOR_QUALITY:
            yield say("suggest_quality", category=say(f"category_{category}"), rate=percent(rate))
    if figures.knowledge_gaps:
        yield say.count("suggest_gaps", figures.knowledge_gaps)
    if figures.loops > figures.escapes + 1:
        yield say("suggest_loops", count=figures.loops)
    if figures.feedback_down > max(figures.feedback_up, 1):
        yield say("suggest_feedback", count=figures.feedback_down)
