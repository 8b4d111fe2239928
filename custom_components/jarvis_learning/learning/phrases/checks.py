"""What can be no phrase, and what no phrase may do."""

from collections.abc import Sequence

from ...core.environment import Environment
from ...core.preference import Command
from ...devices import ATTRIBUTES, domain_of
from ...language import Cue
from ...language.teaching import is_teaching_word
from ..rules.commands import slots_of, targets_of
from ..rules.records import LONGEST_PHRASE
from .finder import PhraseFinder

MOST_COMMANDS = 10
_LONGEST_VALUE = 40
_ABOUT_THE_ASSISTANT = frozenset(
    {Cue.UNDO, Cue.NEVER_MIND, Cue.NOT_FOR_YOU, Cue.ONLY_ASKED, Cue.ASKS_CLARIFICATION}
    | {Cue.REPORTS_LOOP}
)


class PhraseRefused(Exception):
    """Nothing is stored. The reason names the text that says why."""

    def __init__(self, reason: str, words: str = "") -> None:
        """Keep what the text quotes."""
        super().__init__(reason)
        self.reason = reason
        self.values = {"words": words, "length": LONGEST_PHRASE, "count": MOST_COMMANDS}


def check_words(env: Environment, finder: PhraseFinder, phrase: str, language: str) -> None:
    """Refuse the words with which people answer, stop, undo and teach."""
    if len(phrase) > LONGEST_PHRASE:
        raise PhraseRefused("too_long")
    reading = env.reader.read(phrase, language, env.house.vocabulary)
    corrects = reading.alternative is not None and reading.alternative.marked
    if (
        any(finder.phrasing(code).is_an_answer(phrase) for code in (language, env.house.language))
        or is_teaching_word(phrase)
        or reading.cues & _ABOUT_THE_ASSISTANT
        or (corrects and reading.opens_with_no)
    ):
        raise PhraseRefused("reserved")


def check_commands(env: Environment, commands: Sequence[Command]) -> None:
    """Refuse what is guarded, hidden, or more than switching and setting a device."""
    house = env.house
    if not commands:
        raise PhraseRefused("no_commands")
    if len(commands) > MOST_COMMANDS:
        raise PhraseRefused("too_long")
    for command in commands:
        targets = targets_of(house, command)
        if any(map(house.is_guarded, targets)):
            raise PhraseRefused("guarded")
        if not targets or not all(house.entity_name(e) and house.is_exposed(e) for e in targets):
            raise PhraseRefused("not_exposed")
        if not is_supported(command):
            raise PhraseRefused("unsupported", command.intent)


def is_supported(command: Command) -> bool:
    """Tell an intent that sets the state of its entities, with values that it takes."""
    aspects = slots_of(command.domain).get(command.intent)
    return (
        aspects is not None
        and all(domain_of(entity_id) == command.domain for entity_id in command.entity_ids)
        and bool(aspects) == bool(command.slots)
        and all(slot in aspects and _fits(aspects[slot], v) for slot, v in command.slots.items())
    )


def _fits(aspect: str, value: float | str) -> bool:
    if (attribute := ATTRIBUTES.get(aspect)) is None:
        return isinstance(value, str) and 0 < len(value) <= _LONGEST_VALUE
    return not isinstance(value, str) and attribute.lowest <= value <= attribute.highest
