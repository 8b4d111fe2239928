"""Says what a correction or an outcome is evidence for."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...language import Direction
from ..corrections import StoredCorrection
from ..evidence import EvidenceKind
from ..outcomes import Outcome
from .records import Choice, Question, Situation, Vote, choice_of


@dataclass(frozen=True, slots=True)
class PlacedVote:
    """A vote, and where it belongs."""

    question: Question
    situation: Situation
    vote: Vote


def vote_of(correction: StoredCorrection) -> PlacedVote:
    """Return a correction's vote."""
    choice = choice_of(correction.preference)
    vote = Vote(correction.id, correction.time, correction.evidence_kind, choice)
    return _placed(correction, correction.attribute, vote)


def votes_of(outcome: Outcome) -> Iterator[PlacedVote]:
    """Yield an outcome's votes, on what its request left open."""
    if not outcome.final:
        return
    kind = outcome.evidence_kind
    # Whoever adjusts the value has accepted the room.
    target_kind = EvidenceKind.KEPT if outcome.attribute and kind is None else kind
    entity_id = outcome.entity_ids[0] if len(outcome.entity_ids) == 1 else None
    # "Off" reaches the speaker's own room under any rule, so it shows no taste.
    switches_off = outcome.direction == Direction.OFF and "position" not in outcome.values
    if outcome.open_target and target_kind and (outcome.area or entity_id) and not switches_off:
        vote = Vote(outcome.id, outcome.time, target_kind, Choice(outcome.area, entity_id))
        yield _placed(outcome, None, vote)
    if outcome.open_value and kind:
        for attribute, value in outcome.values.items():
            vote = Vote(outcome.id, outcome.time, kind, Choice(value=value))
            yield _placed(outcome, attribute, vote)


def _placed(source: Outcome | StoredCorrection, attribute: str | None, vote: Vote) -> PlacedVote:
    if attribute is None:
        question = Question(source.person, source.action_type)
        return PlacedVote(question, Situation(source.period, source.spoken_in), vote)
    # "Close the blinds" and "open the blinds" mean different positions.
    direction = source.direction if attribute == "position" else None
    question = Question(source.person, source.action_type, attribute, source.area, direction)
    # A room's value is wanted wherever one asks from.
    spoken_in = None if source.area else source.spoken_in
    return PlacedVote(question, Situation(source.period, spoken_in), vote)
