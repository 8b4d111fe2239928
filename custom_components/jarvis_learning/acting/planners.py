"""Every kind of sentence that we answer ourselves, whichever agent is in use."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components import conversation

from .moves import Move, async_make, plan_repair
from .parts import ActingParts
from .phrases.lessons import may_teach_a_phrase, plan_lesson
from .phrases.offers import may_answer_an_offer, may_be_offered, plan_answer, plan_offer
from .phrases.running import may_be_a_phrase, plan_phrase
from .request import Request
from .teaching.after_corrections import offer_rule
from .teaching.notes import may_be_a_note, plan_note
from .teaching.planner import may_teach, plan_teaching


@dataclass(frozen=True, slots=True)
class Planner:
    """One kind of sentence."""

    may_apply: Callable[[ActingParts, str, str], bool]
    """Given the sentence and its language. It runs before every reply, so it reads nothing."""
    plan: Callable[[Request], Move | None]
    """It changes nothing, and may be asked more than once."""


type _Afterword = Callable[[Request, Move, conversation.ConversationResult], None]

PLANNERS: tuple[Planner, ...] = (
    Planner(may_teach, plan_teaching),
    Planner(may_teach_a_phrase, plan_lesson),
    Planner(may_be_a_note, plan_note),
    Planner(may_answer_an_offer, plan_answer),
    Planner(may_be_a_phrase, plan_phrase),
    Planner(lambda parts, *said: parts.runtime.env.reader.may_refer_back(*said), plan_repair),
    Planner(may_be_offered, plan_offer),
)
"""The first that has a move wins."""
AFTERWORDS: tuple[_Afterword, ...] = (offer_rule,)
"""Each may add to the answer to a move that was made."""


def may_be_ours(parts: ActingParts, text: str, language: str) -> bool:
    """Tell at a glance whether any planner needs to see a sentence."""
    return any(planner.may_apply(parts, text, language) for planner in PLANNERS)


def plan(request: Request) -> Move | None:
    """Return what we would do about a sentence, approved rules for whole commands aside."""
    return next(filter(None, (planner.plan(request) for planner in PLANNERS)), None)


async def async_answer(request: Request, move: Move) -> conversation.ConversationResult:
    """Make a move, and return all that there is to say."""
    result = await async_make(request, move)
    for afterword in AFTERWORDS:
        afterword(request, move, result)
    return result
