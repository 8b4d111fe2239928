"""Decides what to do about a sentence that refers to the last action, and does it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseErrorCode

from ..core.preference import WantedDevice
from ..language import Cue
from . import scenes, wording
from .corrections import plan_correction
from .execution import async_carry_out
from .follow_ups import plan_follow_up
from .own_sentences import async_is_custom_sentence
from .plans import Plan, Refusal
from .request import Request
from .revisions import plan_revision
from .undo import plan_undo


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """Something to do that is more than one set of states, such as storing a rule."""

    async_run: Callable[[], Awaitable[conversation.ConversationResult]]
    would_say: str | Callable[[], str]
    """For a preview. Words that take long to find, and are not spoken, come as a function."""
    entity_ids: tuple[str, ...] = ()
    rule_ids: tuple[str, ...] = ()
    async_gives_way: Callable[[], Awaitable[bool]] | None = None
    """Tells whether the sentence is somebody else's after all, in place of the usual check."""


type Move = Plan | Job | Refusal
"""Something to do, or a reason not to."""

# A model may know more: it can take an item off a list again, or send a vacuum elsewhere.
_LEFT_TO_A_MODEL = frozenset({"unsupported", "nothing_to_undo"})
_BROKE = frozenset({"failed", "unavailable"})
_NO_ANSWER = frozenset({Cue.UNDO, Cue.ONLY_ASKED, Cue.NOT_FOR_YOU})


def is_for_the_asker(request: Request) -> bool:
    """Tell the answer to a question that another agent asked."""
    return request.understanding.for_asker and request.reading.cues.isdisjoint(_NO_ANSWER)


def plan_repair(request: Request) -> Move | None:
    """Return the move for a correction, an undo or a follow-up."""
    try:
        if scene := scenes.other_scene(request):
            start = partial(scenes.async_start, request, scene)
            return Job(
                async_run=start, would_say=scenes.started(request, scene), entity_ids=(scene,)
            )
        return (
            plan_correction(request)
            or plan_revision(request)
            or plan_undo(request)
            or plan_follow_up(request)
        )
    except Refusal as refusal:
        return refusal


def is_left_to_a_model(move: Move | None) -> bool:
    """Tell a refusal that need not be the last word where a model can answer."""
    return isinstance(move, Refusal) and move.reason in _LEFT_TO_A_MODEL


async def async_is_not_ours(request: Request, move: object) -> bool:
    """Tell a sentence that has another meaning in this house than the move gives it."""
    if isinstance(move, Job) and move.async_gives_way:
        return await move.async_gives_way()
    return await async_is_custom_sentence(request)


async def async_make(request: Request, move: Move) -> conversation.ConversationResult:
    """Carry a move out, and return the answer: what was done, or why nothing was."""
    if not isinstance(move, Refusal):
        try:
            return await (
                move.async_run() if isinstance(move, Job) else async_carry_out(request, move)
            )
        except Refusal as refusal:
            move = refusal
    request.agent_work.declined = move.reason not in _BROKE
    if move.reason == "which_one":
        request.agent_work.offered = tuple(map(WantedDevice, move.entity_ids[: wording.MOST_NAMES]))
    speech = wording.refusal(request, move) if request.has_phrases else request.excuse("begun")
    return request.answer(speech, IntentResponseErrorCode.FAILED_TO_HANDLE)
