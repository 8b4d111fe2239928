"""Says what the agent did, or why it did nothing."""

from collections.abc import Sequence

from ..devices import ATTRIBUTES, NAMED_DOMAINS, DeviceState, domain_of
from ..language.escaping import inert
from .device_commands import is_on
from .plans import Refusal, StatesByEntity
from .request import Request

MOST_NAMES = 3


def report(
    request: Request,
    done: StatesByEntity,
    area: str | None,
    restored: Sequence[str],
    failed: Sequence[str],
) -> str:
    """Return a sentence each for what was set, what was put back and what refused."""
    sentences = [_done(request, done, area)] if done else []
    for key, entity_ids in (("restored", restored), ("not_reached", failed)):
        if entity_ids:
            sentences.append(request.say(key, names=names(request, entity_ids)))
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


def refusal(request: Request, refused: Refusal) -> str:
    """Return why nothing was changed."""
    return request.say(
        f"refusal_{refused.reason}",
        names=names(request, refused.entity_ids),
        choices=listed(request, _names(request, refused.entity_ids[:MOST_NAMES]), "or"),
        kind=request.say(f"no_{refused.domain if refused.domain in NAMED_DOMAINS else 'device'}"),
        area=area_name(request, refused.area),
    )


def names(request: Request, entity_ids: Sequence[str]) -> str:
    """Return "A and B", or a count where a list would be too long to listen to."""
    if len(entity_ids) > MOST_NAMES:
        return request.say("several", count=len(entity_ids))
    return listed(request, _names(request, entity_ids), "and")


def listed(request: Request, items: Sequence[str], joint: str) -> str:
    """Return "A, B or C"."""
    if len(items) < 2:
        return "".join(items)
    return request.say(f"list_{joint}", first=", ".join(items[:-1]), last=items[-1])


def _names(request: Request, entity_ids: Sequence[str]) -> list[str]:
    house = request.env.house
    return [
        _as_said(request, known.names)
        if (known := house.vocabulary.entity(entity_id))
        else inert(house.entity_name(entity_id) or entity_id)
        for entity_id in entity_ids
    ]


def area_name(request: Request, area: str) -> str:
    """Return an area's name as the speaker would say it."""
    house = request.env.house
    known = house.vocabulary.area(area)
    return _as_said(request, known.names) if known else inert(house.area_name(area) or "")


def _as_said(request: Request, choices: Sequence[str]) -> str:
    subject = request.understanding.subject
    said = [request.given.text, *([subject.turn.text] if subject else [])]
    return inert(request.env.reader.fitting_name(choices, said, request.language))


def _done(request: Request, done: StatesByEntity, area: str | None) -> str:
    new_state, domain = max(done.values(), key=len), domain_of(next(iter(done)))
    what = names(request, list(done))
    if area and (place := area_name(request, area)):
        if domain == "light":
            what = request.say("the_light_in", area=place)
        elif place.casefold() not in what.casefold():
            what = request.say("names_in", names=what, area=place)
    values = _values(request, new_state)
    verb = _verb(new_state)
    follow_up = request.reading.follow_up
    sets = request.reading.value is not None or (follow_up and follow_up.step)
    if verb and not (values and sets):
        return request.say(f"done_{verb}", what=what, values=f", {values}" if values else "")
    return request.say("done_set" if values else "done_other", what=what, values=values)


def _verb(new_state: DeviceState) -> str | None:
    if (on := is_on(new_state)) is None:
        return None
    if "position" in new_state:
        return "open" if on else "close"
    if "power" in new_state:
        return "on" if on else "off"
    return "play" if on else "pause"


def _values(request: Request, new_state: DeviceState) -> str:
    env, language, parts = request.env, request.language, []
    for aspect, value in new_state.items():
        is_an_end = aspect == "position" and is_on(new_state) is not None
        if aspect in ATTRIBUTES and not isinstance(value, str) and not is_an_end:
            unit = ATTRIBUTES[aspect].unit or env.house.temperature_unit
            name = env.phrases.say(f"rules.attribute_{aspect}", language)
            parts.append(f"{name} {env.phrases.amount(value, unit, language)}")
    return listed(request, parts, "and")
