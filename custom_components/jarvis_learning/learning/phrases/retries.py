"""A sentence that went wrong, and the command that its speaker gave next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...core.facts import Heard, Said, Target
from ...core.house import House
from ...core.preference import Command, WantedValue
from ...core.record import Record, Transcript
from ...devices import domain_of, entry_of
from ...devices.calls import Call, calls_for
from ...language import Category, Cue, Direction, Reaction, Reading
from ...language.readings import Mood
from ..rules.commands import all_targets, commands_for

_OPPOSITES = ({Direction.ON, Direction.OFF}, {Direction.UP, Direction.DOWN})


@dataclass(frozen=True, slots=True, kw_only=True)
class Retry(Record):
    """It has the id of the turn that went wrong."""

    phrase: Transcript = None
    key: Transcript = None
    """What is equal for the same words."""
    commands: tuple[Command, ...]
    retry_id: str
    """The turn that worked."""
    local_to: str | None = None
    """The area in which it was said, if the words may have meant no more than "here"."""
    was_wrong: bool = False
    """It did not fail, but did the wrong thing."""
    worked_since: int = 0
    """How often the words have done something since."""


def objects(heard: Heard) -> bool:
    """Tell a sentence that says that the last action was wrong."""
    reading = heard.understanding.reading
    return bool(heard.understanding.correction) or (
        Cue.UNDO not in reading.cues
        and (reading.opens_with_no or bool(reading.alternative and reading.alternative.marked))
    )


def takes_back(heard: Heard) -> bool:
    """Tell an objection, an undo or a complaint."""
    reading = heard.understanding.reading
    return objects(heard) or Cue.UNDO in reading.cues or reading.reaction is Reaction.COMPLAINT


def stands_alone(reading: Reading) -> bool:
    """Tell words that could always mean the same from a question, or ones that lean on others."""
    asks = reading.is_question and reading.category is not Category.DEVICE_COMMAND
    sets = reading.direction is not None or reading.value is not None
    # Rules about places and values say what an open request means.
    is_open = reading.plain and not reading.names_place
    return not (
        asks
        or is_open
        or (reading.points_back and sets)
        or reading.gist.mood is Mood.PROHIBITION
        or Cue.ALSO in reading.cues
    )


def commands_after(house: House, first: Said, heard: Heard) -> tuple[Command, ...]:
    """Return what a turn did in place of the one before; nothing unless all can be done again."""
    reading = heard.understanding.reading
    targets = [target for action in heard.turn.actions for target in action.targets]
    wrong = {entity_id for action in first.turn.actions for entity_id in action.entity_ids}
    if not isinstance(heard.understanding.correction, WantedValue):
        targets = [t for t in targets if t.entity_id not in wrong]  # Those were put back.
    if (work := heard.turn.agent_work) and work.applied_rule_ids and reading.value is None:
        # A value that a rule added may hold for this hour alone. It is added again at each use.
        on = reading.direction not in (Direction.OFF, Direction.DOWN)
        targets = [
            replace(t, wanted=entry_of(domain_of(t.entity_id)).switched(on=on)) for t in targets
        ]
    if reading.relative or reading.is_question or not all(map(_calls, targets)):
        return ()
    groups: dict[str, tuple[Call, list[str]]] = {}
    for target in targets:
        for call in _calls(target):
            groups.setdefault(repr(call), (call, []))[1].append(target.entity_id)
    return tuple(
        command
        for call, entity_ids in groups.values()
        for command in commands_for(house, call.intent, call.slots, entity_ids, named=False)
    )


def could_mean(house: House, failed: Reading, worked: Reading, done: tuple[Command, ...]) -> bool:
    """Tell a second try from a new request: all that was understood of the first must fit."""
    targets = all_targets(house, done)
    areas = set(map(house.entity_area, targets))
    return not (
        {failed.direction, worked.direction} in _OPPOSITES
        or (failed.value is not None and worked.value not in (None, failed.value))
        or (failed.areas and areas.isdisjoint(failed.areas))
        or (failed.entities and set(targets).isdisjoint(failed.entities))
        or (failed.domains and failed.domains.isdisjoint(map(domain_of, targets)))
    )


def local_to(
    house: House, here: str | None, words: Reading, worked: Reading, done: Iterable[Command]
) -> str | None:
    """Return the speaker's area, if words that led to some commands may mean just "here"."""
    names_target = words.areas or words.entities or (words.unknown_name and worked.names_place)
    areas = set(map(house.entity_area, all_targets(house, done)))
    return here if areas == {here} and not names_target else None


def _calls(target: Target) -> list[Call]:
    domain = domain_of(target.entity_id)
    if entry_of(domain).runs_others and not target.wanted:
        return [Call("HassTurnOn")]
    return calls_for(domain, target.wanted)
