"""Hands a sentence about learning to the module for its kind."""

from collections.abc import Callable

from ...language import fold
from ...language.teaching import Act, words_for
from ..moves import Job
from ..parts import ActingParts
from ..request import Request
from .after_corrections import plan_always, plan_answer, plan_once
from .explaining import plan_apology, plan_learned, plan_why
from .forgetting import just_taught, plan_forgetting
from .naming import plan_name
from .stated_rules import plan_meaning, plan_stated, refuse_order
from .turn import TeachingTurn


def _plan_once(turn: TeachingTurn) -> Job | None:
    """Let "no, just this once" end the rule that "always" has just made."""
    return plan_forgetting(turn) if just_taught(turn) else plan_once(turn)


_PLANS: dict[Act, Callable[[TeachingTurn], Job | None]] = {
    Act.YES: plan_answer,
    Act.NO: plan_answer,
    Act.ALWAYS: plan_always,
    Act.ONCE: _plan_once,
    Act.FORGET: plan_forgetting,
    Act.TAKE_BACK: plan_forgetting,
    Act.WHY: plan_why,
    Act.LEARNED: plan_learned,
    Act.WRONG: plan_apology,
    Act.ORDER: plan_stated,
    Act.WISH: plan_stated,
    Act.MEANS: lambda turn: plan_meaning(turn) or plan_name(turn),
    Act.NAME: plan_name,
}
_WITH_NAMES = frozenset({Act.ORDER, Act.WISH, Act.MEANS, Act.NAME})


def may_teach(_parts: ActingParts, text: str, language: str) -> bool:
    """Tell at a glance whether a sentence may be about learning."""
    words = words_for(language)
    return words is not None and words.may_read(fold(text))


def plan_teaching(request: Request, *, by_model: bool = False) -> Job | None:
    """Return the move for a sentence that teaches, forgets or asks why."""
    if (words := words_for(request.language)) is None:
        return None
    ways = words.read(fold(request.given.text))
    turns = [TeachingTurn(request, words, said, by_model) for said in ways]
    if not turns or request.understanding.echo:
        return None
    if request.runtime.house.is_stale and any(turn.said.act in _WITH_NAMES for turn in turns):
        return turns[0].reply("not_ready")  # A claim plans again once the names are read.
    planned = (_PLANS[turn.said.act](turn) for turn in turns)
    return next(filter(None, planned), None) or next(filter(None, map(refuse_order, turns)), None)
