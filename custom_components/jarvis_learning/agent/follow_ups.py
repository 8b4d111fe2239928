"""Plans a command that points back to what the agent itself just did."""

from dataclasses import replace

from ..language import Cue
from .errands import Errand, own_errand, wish_of, with_spoken_value
from .plans import Plan, checked
from .request import Request


def plan_follow_up(request: Request) -> Plan | None:
    """Return the plan for "turn it off" after our own action, of which no other agent knows."""
    reading, subject = request.reading, request.understanding.subject
    errand = own_errand(subject) if subject else None
    if errand is None or not errand.targets or not _refers_back(request, errand):
        return None
    if reading.value is None:
        wish = wish_of(reading, errand.domain)
    else:
        wish = with_spoken_value(reading, {}, errand.domain)
    if not wish:
        return None
    settings = checked(request, dict.fromkeys(errand.entity_ids, wish), needs=wish)
    again = replace(errand, wish=wish, names_value=reading.value is not None, earlier=None)
    return Plan(errand=again, settings=settings)


def _refers_back(request: Request, errand: Errand) -> bool:
    reading = request.reading
    if reading.is_question or reading.areas or reading.entities:
        return False
    if Cue.REVERT in reading.cues and reading.domains == {errand.domain}:
        back = request.say("words_for_back").split()
        return request.read(" ".join(w for w in reading.key.split() if w not in back)).plain
    words = {word for word in reading.key.split() if not word.isdigit()}
    pronouns, others = (request.say(f"words_{key}").split() for key in ("for_it", "around_it"))
    return not words.isdisjoint(pronouns) and words <= {*pronouns, *others}
