"""Finds the commands in a dictated list, and where the phrase before them ends."""

from collections.abc import Iterable

from ...core.preference import Command
from ...language.phrasing import Cut, PhraseLessons
from ...learning.phrases.checks import MOST_COMMANDS, PhraseRefused
from ..request import Request
from .recognition import async_commands_in, saying

_MOST_WORDS = 10
_WORDS_OF_A_COMMAND = 3
_NO_COMMAND = ("not_understood", "unsupported")


async def async_commands_of(request: Request, lessons: PhraseLessons, text: str) -> list[Command]:
    """Return the commands of a list. Two names may share their words: "turn A and B off"."""
    parts = lessons.parts(text)
    if not parts[0]:
        raise PhraseRefused("no_commands")
    if len(parts) > MOST_COMMANDS:
        raise PhraseRefused("too_long")
    commands: list[Command] = []
    before: list[str] = []
    for at, part in enumerate(parts):
        after = parts[-1].split()[1:] if at + 1 < len(parts) else []
        ends = (after[-size:] for size in range(1, min(len(after), _WORDS_OF_A_COMMAND) + 1))
        starts = [before[:size] for size in range(min(len(before) - 1, _MOST_WORDS), 0, -1)]
        wordings = [[part], *([*start, part] for start in starts), *([part, *end] for end in ends)]
        said, found = await _async_first_understood(request, map(" ".join, wordings))
        commands += [command for command in found if command not in commands]
        before = said.split()
    return commands


async def _async_first_understood(
    request: Request, wordings: Iterable[str]
) -> tuple[str, list[Command]]:
    refusals = []
    for wording in wordings:
        try:
            return wording, await async_commands_in(saying(request, wording))
        except PhraseRefused as refusal:
            if refusal.reason != "not_understood":
                raise
            refusals.append(refusal)
    raise refusals[0]


async def async_cut(request: Request, lessons: PhraseLessons, text: str) -> tuple[str, str]:
    """Return the phrase and the rest: it ends at its punctuation, or where a command begins."""
    cuts = lessons.cuts(text)[:_MOST_WORDS]
    marked = next((at for at, cut in enumerate(cuts) if cut.is_marked), None)
    # A late comma may as well stand between two commands.
    tried = cuts if marked is None else cuts[1 : max(marked - _WORDS_OF_A_COMMAND + 1, 0)]
    phrasing = request.parts.phrases.phrasing(request.language)
    # "Cold set the heating to 22" is understood too, so a cut before a verb goes first.
    at_verbs = [cut for cut in tried if phrasing.opens_with_a_verb(lessons.parts(cut.rest)[0])]
    others = [cut for cut in tried if cut not in at_verbs]
    for cut in (*at_verbs, *others):
        if await _async_begins_a_command(request, lessons, cut):
            return cut.phrase, cut.rest
    if marked is None and not at_verbs:
        raise PhraseRefused("no_commands")
    cut = at_verbs[0] if marked is None else cuts[marked]
    return cut.phrase, cut.rest


async def _async_begins_a_command(request: Request, lessons: PhraseLessons, cut: Cut) -> bool:
    if len(lessons.parts(cut.phrase + " ")) > 1 and request.read(cut.phrase).domains:
        return False  # The first command has begun already, and was not understood.
    try:
        await async_commands_in(saying(request, lessons.parts(cut.rest)[0]))
    except PhraseRefused as refusal:
        return refusal.reason not in _NO_COMMAND
    return True
