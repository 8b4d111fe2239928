"""Words a week's figures without a model."""

from collections.abc import Iterable, Iterator, Sequence

from .figures import ENOUGH_DATA, ERROR_TYPES, Figures, percent
from .words import Words


def write(figures: Figures, suggestions: Sequence[str], say: Words) -> str:
    """Return the household's report. It holds fixed phrases and figures, and nothing else."""
    parts = (_actions, _learning, _answers, _trouble)
    paragraphs = [" ".join(part(figures, say)) for part in parts]
    return joined([*paragraphs, section(say("suggestions"), suggestions)])


def joined(paragraphs: Iterable[str]) -> str:
    """Return the paragraphs that are not empty as one text."""
    return "\n\n".join(filter(None, paragraphs))


def section(heading: str, lines: Sequence[str]) -> str:
    """Return a list under its heading, or nothing for an empty one."""
    return "\n".join([heading, *(f"- {line}" for line in lines)]) if lines else ""


def person_line(name: str, figures: Figures, say: Words) -> str:
    """Return one person's figures."""
    parts = [say.count("actions", figures.actions)]
    if figures.success_rate is not None:
        rate, good = percent(figures.success_rate), figures.outcomes.get("positive", 0)
        parts.append(say("person_rate", rate=rate, good=good, size=figures.sample_size))
    if figures.corrections:
        parts.append(say.count("corrections", figures.corrections))
    if figures.new_rules:
        parts.append(say.count("new_rules", figures.new_rules))
    return f"{name}: {', '.join(parts)}."


def success(figures: Figures, say: Words) -> Iterator[str]:
    """Yield the success rate with its sample, and how far it can be trusted."""
    if figures.success_rate is None:
        yield say("no_rate")
        return
    good = figures.outcomes.get("positive", 0)
    yield say("rate", rate=percent(figures.success_rate), good=good, size=figures.sample_size)
    if figures.sample_size < ENOUGH_DATA:
        yield say("small_sample")


def trend(figures: Figures, say: Words) -> Iterator[str]:
    """Yield the rate of the week before, and the difference if both weeks have enough data."""
    if figures.previous_success_rate is None:
        return
    before = percent(figures.previous_success_rate)
    if (change := figures.change) is None:
        yield say("rate_before", before=before, size=figures.previous_sample_size)
    elif change == 0:
        yield say("trend_same")
    else:
        yield say.count("trend_up" if change > 0 else "trend_down", abs(change), before=before)


def _actions(figures: Figures, say: Words) -> Iterator[str]:
    before = say("before", count=figures.previous_actions) if figures.previous_actions else ""
    if not figures.actions:
        yield say("no_actions", before=before)
    else:
        yield say("acted", actions=say.count("actions", figures.actions), before=before)
    yield from success(figures, say)
    yield from trend(figures, say)
    if good := _counted(say, thanked=figures.thanked, kept=figures.kept):
        yield f"{good}."


def _learning(figures: Figures, say: Words) -> Iterator[str]:
    if figures.corrections:
        yield say("corrected", corrections=say.count("corrections", figures.corrections))
    for pattern in figures.correction_patterns[:1]:
        what, when = say.devices(pattern.action_type), say.period(pattern.period)
        yield say(f"pattern_{pattern.kind}", what=what, when=when, count=pattern.count)
    if figures.new_rules:
        yield say("learned", rules=say.count("new_rules", figures.new_rules))
    if figures.withdrawn_rules:
        yield say.count("withdrawn", figures.withdrawn_rules)


def _answers(figures: Figures, say: Words) -> Iterator[str]:
    shares = [
        say("share", category=say(f"category_{name}"), good=share.good, size=share.sample_size)
        for name, share in figures.quality.items()
    ]
    if shares:
        yield say("quality", parts=say.listed(shares))
    if ratings := _counted(say, up=figures.feedback_up, down=figures.feedback_down):
        yield say("feedback", parts=ratings)
    if figures.knowledge_gaps:
        yield say.count("gaps", figures.knowledge_gaps)


def _trouble(figures: Figures, say: Words) -> Iterator[str]:
    if figures.errors:
        by_type = {name: figures.errors_by_type.get(name, 0) for name in ERROR_TYPES}
        yield say.count("errors", figures.errors, parts=_counted(say, **by_type))
    if figures.loops:
        yield say.count("loops", figures.loops)
    if not (figures.errors or figures.loops) and (figures.actions or figures.quality):
        yield say("no_trouble")


def _counted(say: Words, /, **counts: int) -> str:
    return say.listed([say.count(key, count) for key, count in counts.items() if count])
