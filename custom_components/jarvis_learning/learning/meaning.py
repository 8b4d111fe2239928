"""Decides what a sentence changes about the last command, if anything."""

from collections.abc import Sequence

from ..core.environment import Environment
from ..core.facts import Revision, Said, Speaker
from ..core.preference import Preference, WantedValue
from ..core.record import Timestamp
from ..devices import domain_in
from ..language import Reading, text_similarity, words_of
from ..language.assist_names import replaced_name
from ..language.follow_up_words import objects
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
    if follow_up and follow_up.stays:
        return resolve(follow_up, subject, speaker, house)
    acted_on = [entity for action in subject.turn.actions for entity in action.entity_ids]
    said = env.reader.correction(subject.reading, reading, house.vocabulary, acted_on=acted_on)
    is_talk = said and acted_on and _is_a_fragment(said, reading, subject, time)
    meant: Meant = None if is_talk else said
    if follow_up and (follow_up.step or not directions_differ(subject.reading, reading)):
        named = follow_up.wanted
        is_simple = len(named) == 1 and not (follow_up.adds or named[0].other or named[0].place)
        goes_on = follow_up.step is not None and follow_up.step.goes_on  # "Noch 10 Prozent."
        if goes_on or not (meant and (is_simple or isinstance(meant, WantedValue))):
            meant = resolve(follow_up, subject, speaker, house) or meant
    if meant is None or isinstance(meant, Revision):
        return meant
    return meant if is_possible(meant, acted_on, house) else None


def says_again(env: Environment, earlier: Said, reading: Reading) -> bool:
    """Tell whether a sentence asks for an earlier one again."""
    threshold = env.settings.response_quality.rephrase_similarity_threshold
    if reading.language is not None:
        return env.reader.is_rephrase(earlier.reading, reading, threshold)
    # With no word list, only a failure followed by much the same words shows it.
    if earlier.turn.failure is None:
        return False
    if replaced_name(env.house.vocabulary, earlier.turn.text, reading):
        return True
    if name := earlier.reply.unknown_name:
        around = set(earlier.reading.key.split()).difference(words_of(name))
        return bool(around) and len(around & set(reading.key.split())) >= threshold * len(around)
    return text_similarity(earlier.reading.key, reading.key) >= threshold


def corrected_from_afar(
    speaker: Speaker, reading: Reading, commands: Sequence[Said]
) -> Said | None:
    """Return the command that a sentence corrects, of those just given at other satellites."""
    follow_up, alternative = reading.follow_up, reading.alternative
    named = follow_up.wanted if follow_up and follow_up.marked and not follow_up.step else ()
    # Two rooms may hold two conversations. Words about the very room of one of them are its.
    rooms = {speaker.spoken_in if m.place == "here" else m.area for m in named} - {None}
    found = [c for c in commands if rooms & {speaker.spoken_in, c.turn.speaker.spoken_in}]
    corrects = bool(named) or (alternative is not None and alternative.marked)
    if not found and corrects and not reading.direction and objects(reading.key, reading.language):
        found = list(commands)
    return found[0] if len(found) == 1 and found[0].reading.language == reading.language else None


def _is_a_fragment(meant: Preference, reading: Reading, subject: Said, time: Timestamp) -> bool:
    """Tell words with no "no" in them that may as well answer a housemate."""
    if (alternative := reading.alternative) is None or alternative.marked:
        return False
    if time - subject.turn.ended > REACTION_SECONDS:
        return True
    if isinstance(meant, WantedValue):
        is_halfway = alternative.is_level and meant.attribute == "position"
        replaces = alternative.is_asked_for and subject.reading.value is not None
        return not (alternative.unit or reading.attribute or is_halfway or replaces)
    worked = {domain_in(action.action_type) for action in subject.turn.actions}
    return bool(reading.domains) and reading.domains.isdisjoint(worked)
