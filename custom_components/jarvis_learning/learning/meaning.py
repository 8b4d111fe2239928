"""Decides what a sentence changes about the last command, if anything."""

from ..core.environment import Environment
from ..core.facts import Revision, Said, Speaker
from ..core.preference import Preference, WantedValue
from ..core.record import Timestamp
from ..devices import domain_in
from ..language import Reading
from ..language.rephrases import directions_differ
from .evidence import REACTION_SECONDS
from .revisions import Meant, resolve
from .spoken_values import is_possible


def meant_by(
    env: Environment, reading: Reading, subject: Said, speaker: Speaker, time: Timestamp
) -> Meant:
    """Return the correction or revision that a sentence makes."""
    if time - subject.turn.ended > env.settings.response_quality.followup_window_seconds:
        return None
    house, follow_up = env.house, reading.follow_up
    acted_on = [entity for action in subject.turn.actions for entity in action.entity_ids]
    said = env.reader.correction(subject.reading, reading, house.vocabulary, acted_on=acted_on)
    is_talk = said and acted_on and _is_a_fragment(said, reading, subject, time)
    meant: Meant = None if is_talk else said
    if follow_up and (follow_up.step or not directions_differ(subject.reading, reading)):
        named = follow_up.wanted
        is_simple = len(named) == 1 and not (follow_up.adds or named[0].other or named[0].place)
        if not (meant and (is_simple or isinstance(meant, WantedValue))):
            meant = resolve(follow_up, subject, speaker, house) or meant
    if meant is None or isinstance(meant, Revision):
        return meant
    return meant if is_possible(meant, acted_on, house) else None


def _is_a_fragment(meant: Preference, reading: Reading, subject: Said, time: Timestamp) -> bool:
    """Tell words with no "no" in them that may as well answer a housemate."""
    if (alternative := reading.alternative) is None or alternative.marked:
        return False
    if time - subject.turn.ended > REACTION_SECONDS:
        return True
    if isinstance(meant, WantedValue):
        return alternative.unit is None and reading.attribute is None
    worked = {domain_in(action.action_type) for action in subject.turn.actions}
    return bool(reading.domains) and reading.domains.isdisjoint(worked)
