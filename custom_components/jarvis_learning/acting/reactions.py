"""Answers the sentences that ask for nothing: thanks, a complaint, a satellite's own echo."""

from ..language import Cue, Reaction
from .request import Request


def is_echo(request: Request) -> bool:
    """Tell a satellite's own reply from a command that merely sounds like it."""
    understanding = request.understanding
    if not understanding.echo or understanding.previous is None:
        return False
    return not request.reading.plain or request.reading.key == understanding.previous.reply.key


def replies_to_echo(request: Request) -> list[str]:
    """Return one statement, and silence if that is heard back too."""
    statement, previous = request.say("echo"), request.understanding.previous
    is_second = previous is not None and previous.turn.reply == statement
    return [""] if is_second or not request.has_phrases else [statement]


def replies_to_reaction(request: Request, *, has_model: bool) -> list[str]:
    """Return the wordings of our answer; none if the agent behind us is to give it."""
    understanding, reading = request.understanding, request.reading
    if reading.has_request or reading.is_question or Cue.NEVER_MIND in reading.cues:
        return []
    if Cue.NOT_FOR_YOU in reading.cues:
        return request.variants("not_for_you")
    asked = understanding.previous if understanding.answers_question else None
    if reading.reaction is Reaction.THANKS:
        # "Perfect, thanks" may accept a model's offer, and "good night" may start a routine.
        is_for_model = has_model and (
            Cue.LEAVING in reading.cues or (asked and asked.turn.by_model)
        )
        return [] if is_for_model else request.variants("thanks")
    subject = understanding.subject
    if reading.reaction is Reaction.COMPLAINT and not has_model:
        return request.variants("put_right" if subject and subject.turn.actions else "sorry")
    return []
