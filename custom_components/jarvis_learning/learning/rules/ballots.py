"""Says what a correction or an outcome is evidence for."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..corrections import StoredCorrection
from ..house import House
from ..outcomes import Outcome, Reason
from .records import Choice, Question, Situation, Vote, VoteKind

_GUARDED_WORDS = frozenset({"lock", "unlock", "alarm", "valve", "garage", "gate", "door"})
_VOTE_KINDS = {
    Reason.THANKED: VoteKind.THANKED,
    Reason.KEPT: VoteKind.KEPT,
    Reason.UNDONE: VoteKind.REJECTED,
    Reason.COMPLAINED: VoteKind.REJECTED,
}


@dataclass(frozen=True, slots=True)
class Ballot:
    """A vote, and where it belongs."""

    question: Question
    situation: Situation
    vote: Vote


def is_guarded(house: House, correction: StoredCorrection) -> bool:
    """Tell a correction about a lock, alarm, valve, garage door, gate or door."""
    if not _GUARDED_WORDS.isdisjoint(correction.action_type.split("_")):
        return True
    named = [*correction.entity_ids, *filter(None, [correction.to_entity])]
    if any(map(house.is_guarded, named)):
        return True
    if (area := correction.to_area or (None if named else correction.area)) is None:
        return False
    there = house.exposed_entities(correction.action_type.removeprefix("set_"), area)
    return bool(there) and all(map(house.is_guarded, there))


def ballot_of(correction: StoredCorrection) -> Ballot:
    """Return a correction's vote."""
    choice = Choice(correction.to_area, correction.to_entity, correction.value)
    vote = Vote(correction.id, correction.time, VoteKind.CORRECTED_TO, choice)
    return _ballot(correction, correction.attribute, vote)


def ballots_of(outcome: Outcome) -> Iterator[Ballot]:
    """Yield an outcome's votes, on what its request left open."""
    if not outcome.final:
        return
    kind = _VOTE_KINDS.get(outcome.reason)
    # Whoever adjusts the value has accepted the room.
    target_kind = VoteKind.KEPT if outcome.attribute and kind is None else kind
    entity_id = outcome.entity_ids[0] if len(outcome.entity_ids) == 1 else None
    if outcome.open_target and target_kind and (outcome.area or entity_id):
        vote = Vote(outcome.id, outcome.time, target_kind, Choice(outcome.area, entity_id))
        yield _ballot(outcome, None, vote)
    if outcome.open_value and kind:
        for attribute, value in outcome.values.items():
            vote = Vote(outcome.id, outcome.time, kind, Choice(value=value))
            yield _ballot(outcome, attribute, vote)


def _ballot(source: Outcome | StoredCorrection, attribute: str | None, vote: Vote) -> Ballot:
    if attribute is None:
        question = Question(source.person, source.action_type)
        return Ballot(question, Situation(source.period, source.spoken_in), vote)
    # "Close the blinds" and "open the blinds" mean different positions.
    direction = source.direction if attribute == "position" else None
    question = Question(source.person, source.action_type, attribute, source.area, direction)
    # A room's value is wanted wherever one asks from.
    spoken_in = None if source.area else source.spoken_in
    return Ballot(question, Situation(source.period, spoken_in), vote)
