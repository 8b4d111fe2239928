"""Plans a command that points back to what was just done."""

from dataclasses import replace

from ..language import Cue
from .device_commands import DeviceCommand, commands_of, own_command, wish_of, with_spoken_value
from .plans import Plan, Refusal, checked
from .request import Request


def plan_follow_up(request: Request) -> Plan | None:
    """Return the plan for "turn it off", where no other agent knows what "it" is."""
    reading = request.reading
    errand = _last_command(request) if reading.direction or reading.value is not None else None
    if errand is None or not errand.targets or not _refers_back(request, errand):
        return None
    if reading.value is None:
        wish = wish_of(reading, errand.domain)
    else:
        wish = with_spoken_value(reading, {}, errand.domain)
    if not wish:
        return None
    try:
        settings = checked(request, dict.fromkeys(errand.entity_ids, wish), needs=wish)
    except Refusal:
        return None  # It is a command in its own right, which the primary may carry out.
    again = replace(errand, wish=wish, names_value=reading.value is not None, earlier=None)
    return Plan(errand=again, settings=settings)


def _last_command(request: Request) -> DeviceCommand | None:
    """Return our own last errand, or after a "no" the built-in agent's."""
    if (subject := request.understanding.subject) is None:
        return None
    if errand := own_command(subject):
        return errand
    objects = request.reading.key.partition(" ")[0] in request.say("words_for_no").split()
    errands = commands_of(subject) if objects and not subject.turn.by_model else []
    return errands[0] if len(errands) == 1 else None


def _refers_back(request: Request, errand: DeviceCommand) -> bool:
    reading = request.reading
    if reading.is_question or reading.areas or reading.entities:
        return False
    if Cue.REVERT in reading.cues and reading.domains == {errand.domain}:
        back = request.say("words_for_back").split()
        return request.read(" ".join(w for w in reading.key.split() if w not in back)).plain
    words = {word for word in reading.key.split() if not word.isdigit()}
    pronouns, others = (request.say(f"words_{key}").split() for key in ("for_it", "around_it"))
    return not words.isdisjoint(pronouns) and words <= {*pronouns, *others}
