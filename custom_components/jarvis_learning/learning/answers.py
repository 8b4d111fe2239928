"""What a turn achieved, as far as the turn itself shows."""

from enum import Enum, auto

from ..core.facts import Failure, Heard, Turn
from ..core.house import House
from ..language import Category, Cue, Direction, Reaction
from .claims import claims_without_effect, is_left_undone, is_refusal
from .tool_use import has_effect, is_intent, repeats_itself

_ABOUT_THE_CONVERSATION = frozenset(
    {Cue.NOT_FOR_YOU, Cue.ONLY_ASKED, Cue.ASKS_CLARIFICATION, Cue.REPORTS_LOOP}
)


class Answer(Enum):
    """The kinds of answer."""

    DONE = auto()
    """It acted, or a tool gave the answer."""
    TOLD = auto()
    """Words alone."""
    ASKED = auto()
    """It answered a command with a question."""
    NOT_UNDERSTOOD = auto()
    NO_TARGET = auto()
    NOT_DONE = auto()
    """Nothing carried out a command, and the reply does not own up to that."""
    FAILED = auto()
    DECLINED = auto()
    """We said why we would not act: a guard, a limit, or nothing to undo."""


_BY_FAILURE = {Failure.NOT_UNDERSTOOD: Answer.NOT_UNDERSTOOD, Failure.NO_TARGET: Answer.NO_TARGET}


def judge_answer(heard: Heard, house: House) -> Answer:
    """Return what the assistant made of a sentence."""
    turn, reply = heard.turn, heard.reply
    is_command = heard.understanding.reading.category is Category.DEVICE_COMMAND
    asks = reply.is_question and not reply.is_fallback
    if overdid_it(heard) or (_script_failed(heard) and not reply.asks_back):
        return Answer.FAILED
    if settled := _settled(turn):
        return settled
    if claims_without_effect(heard, house):
        return Answer.NOT_DONE
    if not reply.is_fallback and is_left_undone(heard, house):
        return Answer.NOT_UNDERSTOOD if is_refusal(heard) else Answer.NOT_DONE
    if (failure := _unmended_failure(heard) or turn.failure) and not (asks and turn.by_model):
        return _BY_FAILURE.get(failure, Answer.FAILED)
    if any(map(has_effect, turn.tool_calls)):
        return Answer.DONE
    if reply.is_fallback:
        return Answer.NO_TARGET if reply.unknown_name else Answer.NOT_UNDERSTOOD
    if asks and is_command and not heard.understanding.reading.is_question:
        return Answer.ASKED
    if any(call.failure is None for call in turn.tool_calls):
        return Answer.DONE
    return Answer.DONE if turn.reported and is_command and not asks else Answer.TOLD


def _settled(turn: Turn) -> Answer | None:
    """Return the answer where no word of the reply can change it."""
    work = turn.agent_work
    if work and work.declined:
        return Answer.DECLINED
    is_done = turn.failure is None and (turn.actions or (work and work.handled))
    return Answer.DONE if is_done else None


def overdid_it(heard: Heard) -> bool:
    """Tell a turn that did one thing over and over. "Skip six songs" asks for that."""
    reading = heard.understanding.reading
    steps = reading.direction in (Direction.NEXT, Direction.PREVIOUS) or reading.relative
    numbers = [which for kind, which in reading.gist.concepts if kind == "number" and steps]
    asked_for = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return repeats_itself([call for call in heard.turn.tool_calls if has_effect(call)], asked_for)


def is_request(heard: Heard) -> bool:
    """Tell a sentence that wants something from one that only comments on the last answer."""
    reading = heard.understanding.reading
    if reading.language is None:
        return bool(reading.key)
    if reading.cues & _ABOUT_THE_CONVERSATION or heard.understanding.correction:
        return False
    return reading.has_request or (reading.is_question and reading.reaction is Reaction.NONE)


def is_noise(heard: Heard) -> bool:
    """Tell an echo, and the remark that someone else was meant."""
    return heard.understanding.echo or Cue.NOT_FOR_YOU in heard.understanding.reading.cues


def _script_failed(heard: Heard) -> bool:
    """Tell a script or another tool that reported an error, whatever it did on the way."""
    failed = [call for call in heard.turn.tool_calls if call.failure]
    broke = _unmended_failure(heard) in (Failure.FAILED, Failure.TIMEOUT)
    return broke and not is_intent(failed[-1])


def _unmended_failure(heard: Heard) -> Failure | None:
    """Return why the last failed tool call failed, unless another one did the job."""
    calls = heard.turn.tool_calls
    if any(map(has_effect, calls)):
        return None
    if heard.understanding.reading.is_question and calls:
        return calls[-1].failure
    return next((call.failure for call in reversed(calls) if call.failure), None)
