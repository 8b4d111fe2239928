"""Finds the rule in a sentence that states one: "always use 20 percent at night"."""

from collections.abc import Iterator

from ...core.clock import Period
from ...core.house import common_area
from ...core.preference import WantedArea, WantedDevice, WantedTarget, WantedValue
from ...devices import ATTRIBUTES, action_type_for, domain_of, entry_of
from ...language import Direction, Reading
from ...language.sentence import Sentence, ends_in_question_mark
from ...language.teaching import Act
from ...learning.rules.records import Scope
from ...learning.rules.taught import taught_rule
from ...learning.spoken_values import in_house_scale
from ..intents import feasible
from ..moves import Job
from .saving import save
from .turn import TeachingTurn

_USUAL_DOMAIN = "light"
_PEOPLE = frozenset({"me", "you", "aux"})
_CLOSES = (Direction.OFF, Direction.DOWN)


def plan_stated(turn: TeachingTurn) -> Job | None:
    """Plan an order or a wish. Only an order about devices is answered if it gives no rule."""
    said, words = turn.said, turn.words
    is_order = said.act is Act.ORDER and _is_an_order(turn)
    if said.act is Act.ORDER and not (is_order or _is_a_fragment(turn)):
        return None
    if said.place and _area_in(turn, said.place) is None:
        return None
    bare = words.without_padding(said.what)
    reading = in_house_scale(turn.request.read(f"{words.order} {bare}"), turn.request.env.house)
    is_ours = is_order and said.plain
    if _is_guarded(turn, reading):
        return turn.reply("guarded") if is_ours else None
    if reading.plain and reading.value is not None:
        return plan_value(turn, reading, is_ours=is_ours)
    return _plan_chosen(turn, bare, reading, is_order=is_order)


def refuse_order(turn: TeachingTurn) -> Job | None:
    """Answer a standing order that gives no rule. An agent would carry it out at once."""
    said = turn.said
    if not (said.act is Act.ORDER and said.plain and _is_an_order(turn)):
        return None
    reading = turn.request.read(said.what)
    if _is_guarded(turn, reading):
        return turn.reply("guarded")
    is_about_devices = reading.domains or reading.entities or reading.attribute
    has_unit = "unit" in turn.parse(said.what).roles
    if turn.words.holds("to_a_person", said.what) or not (is_about_devices or has_unit):
        return None
    return turn.reply("no_rule")


def plan_meaning(turn: TeachingTurn) -> Job | None:
    """Plan "the lights always means the bedroom"."""
    if turn.said.place and _area_in(turn, turn.said.place) is None:
        return None
    for what, meant in turn.said.halves():
        kind, target = turn.named_in(what), turn.named_in(turn.words.without_padding(meant))
        if not (kind and target and len(kind.domains) == 1) or len(kind.areas) > 1:
            continue
        if (kind.entities and not kind.areas) or (wanted := _target_in(target)) is None:
            continue
        (domain,) = kind.domains
        if not target.entities and target.domains - {domain}:
            continue
        return _plan_target(turn, domain, wanted, next(iter(kind.areas), None))
    return None


def plan_value(turn: TeachingTurn, reading: Reading, *, is_ours: bool) -> Job | None:
    """Plan the rule for a plain command's value."""
    request, said = turn.request, turn.said
    house = request.env.house
    attribute = reading.attribute or _usual_attribute(turn)
    if reading.value is None or attribute not in ATTRIBUTES or len(reading.domains) > 1:
        return None
    able = ATTRIBUTES[attribute].domains
    known = (*reading.domains, *map(domain_of, turn.worked), *able)
    domain = next(domain for domain in known if domain in able)
    areas = list(_areas(turn, reading, domain))
    # "Remember that I like 19 degrees" may be about anything.
    names_nothing = not (
        said.here or said.place or turn.parse(said.what).roles & {"device", "name", "attribute"}
    )
    if (names_nothing and not said.plain) or reading.domains - {domain}:
        return None
    if areas == [None] and not said.everywhere and (reading.entities or not reading.domains):
        return turn.reply("which_room") if is_ours else None
    wanted = WantedValue(attribute, reading.value)
    if not all(_can_follow(turn, house.exposed_entities(domain, area), wanted) for area in areas):
        return turn.reply("no_device") if said.plain else None
    direction = Direction.OFF if reading.direction in _CLOSES else Direction.ON
    asked_in = _area_in(turn, said.place)
    rules = [
        taught_rule(
            request.env,
            request.speaker.person,
            action_type_for(domain),
            wanted,
            Scope(periods_in(turn), None if asked_in == area else asked_in),
            area=area,
            direction=direction.value if attribute == "position" else None,
        )
        for area in areas
    ]
    return save(turn, rules)


def periods_in(turn: TeachingTurn) -> tuple[Period, ...]:
    """Return the periods that the sentence names, or all."""
    return tuple(period for period in Period if period in turn.said.periods) or tuple(Period)


def _is_an_order(turn: TeachingTurn) -> bool:
    said, words = turn.said, turn.words
    is_infinitive = words.has("infinitive", said.what) and not words.holds("statement", said.what)
    if not (is_infinitive or words.has("imperative", said.what)):
        return False
    # "Remember to set the heating to 21" is a reminder.
    return said.plain or words.has("picks", said.what)


def _is_a_fragment(turn: TeachingTurn) -> bool:
    """Tell "bedroom light always 20 percent" from "the light always comes on at 20 percent"."""
    what = turn.said.what
    return not (
        turn.parse(what).roles & (_PEOPLE | {"verb", "direction"})
        or turn.words.holds("statement", what)
        or turn.words.holds("verb", what)
        or ends_in_question_mark(turn.request.given.text)
    )


def _is_guarded(turn: TeachingTurn, reading: Reading) -> bool:
    return (
        any(map(turn.request.env.house.is_guarded, reading.entities))
        or any(entry_of(domain).guarded for domain in reading.domains)
        or reading.direction in (Direction.LOCK, Direction.UNLOCK)
    )


def _plan_chosen(turn: TeachingTurn, bare: str, reading: Reading, *, is_order: bool) -> Job | None:
    """Plan "always use the floor lamp". Out of the blue, "always turn it on" asks for a timer."""
    said = turn.said
    switches_on = reading.plain and reading.direction is Direction.ON and not reading.relative
    target = turn.parse(bare) if switches_on else turn.named_in(bare)
    if target is None or (wanted := _target_in(target)) is None or len(target.domains) > 1:
        return None
    worked = [domain_of(entity_id) for entity_id in turn.worked]
    domain = next(iter((*target.domains, *worked, _USUAL_DOMAIN)))
    is_placed = said.here or bool(said.place)
    picks = is_order and turn.words.has("picks", said.what)
    if entry_of(domain).relay and worked and picks:  # A lamp on a plug.
        domain = worked[0]
    follows = domain in worked and (picks or not (switches_on and said.periods))
    stands_alone = picks and bool(target.domains) and not entry_of(domain).relay
    if not (follows or stands_alone or (is_placed and (is_order or said.act is Act.WISH))):
        return None
    # "The floor lamp in the living room" says where it is to be preferred.
    asked_in = next(iter(target.areas), None) if _names_both(target) else None
    return _plan_target(turn, domain, wanted, asked_in)


def _names_both(target: Sentence) -> bool:
    return bool(target.entities) and any(term.area and not term.names for term in target.terms)


def _plan_target(
    turn: TeachingTurn, domain: str, wanted: WantedTarget, asked_in: str | None
) -> Job:
    request, said = turn.request, turn.said
    speaker, house = request.speaker, request.env.house
    place = (
        _area_in(turn, said.place) or asked_in or (None if said.everywhere else speaker.spoken_in)
    )
    # What a satellite with no area is taught must not move every other's requests.
    in_areas = bool(place or said.everywhere or speaker.person or not speaker.device_id)
    if said.here and place is None:
        in_areas = False
    scope = Scope(periods_in(turn), place, in_areas)
    rule = taught_rule(request.env, speaker.person, action_type_for(domain), wanted, scope)
    match wanted:
        case WantedArea(area):
            is_there = bool(house.exposed_entities(domain, area))
        case WantedDevice(entity_id):
            other = domain_of(entity_id)
            is_there = other == domain or entry_of(other).relay or house.is_guarded(entity_id)
    return save(turn, [rule]) if is_there else turn.reply("no_device")


def _target_in(target: Sentence) -> WantedTarget | None:
    if len(target.entities) == 1:
        return WantedDevice(target.entities[0])
    return WantedArea(target.areas[0]) if len(target.areas) == 1 and not target.entities else None


def _area_in(turn: TeachingTurn, words: str) -> str | None:
    named = turn.named_in(words) if words else None
    return named.areas[0] if named and len(named.areas) == 1 and not named.domains else None


def _usual_attribute(turn: TeachingTurn) -> str | None:
    """Return what a bare percentage sets: that of the device just worked, else brightness."""
    usual = (entry_of(d).usual for d in (*map(domain_of, turn.worked), _USUAL_DOMAIN))
    return next(name for name in usual if name and ATTRIBUTES[name].unit == "%")


def _areas(turn: TeachingTurn, reading: Reading, domain: str) -> Iterator[str | None]:
    """Yield the areas that are named, else that of the device just worked, else the speaker's."""
    house, said = turn.request.env.house, turn.said
    if named := dict.fromkeys((*reading.areas, *map(house.entity_area, reading.entities))):
        yield from named
    elif said.everywhere:
        yield None
    else:
        worked = () if said.here else [e for e in turn.worked if domain_of(e) == domain]
        here = turn.request.speaker.spoken_in
        yield _area_in(turn, said.place) or common_area(house, worked) or here


def _can_follow(turn: TeachingTurn, entity_ids: list[str], wanted: WantedValue) -> bool:
    house, asked = turn.request.env.house, {wanted.attribute: wanted.value}
    for state in filter(None, map(turn.request.hass.states.get, entity_ids)):
        limits = house.value_range(state.entity_id, wanted.attribute)
        in_range = limits is None or limits[0] <= wanted.value <= limits[1]
        is_off = not wanted.value and entry_of(state.domain).switched_by_value
        if in_range and not is_off and feasible(state, asked) == asked:
            return True
    return False
