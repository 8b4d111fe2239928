"""Works out which devices a follow-up means, given what was just done."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.facts import Revision, Said, Speaker, Target, Turn
from ..core.house import House, common_area
from ..core.preference import Preference, WantedArea, WantedDevice, WantedTarget, WantedValue
from ..devices import ATTRIBUTES, domain_of, entry_of
from ..devices.aspects import as_number
from ..language.follow_up_words import roles_of
from ..language.mentions import prefer
from ..language.readings import FollowUp, Mention, NamedFloor, Step

type Meant = Preference | Revision | None

_UNITS = {"%": "percent", "K": "kelvin", None: "degrees"}


def standing(said: Said) -> tuple[str, ...]:
    """Return the entities that a turn worked, without those that it only put back."""
    work = said.turn.agent_work
    if work is not None and work.standing is not None:
        return work.standing
    return tuple(entity_id for action in said.turn.actions for entity_id in action.entity_ids)


def resolve(follow_up: FollowUp, subject: Said, speaker: Speaker, house: House) -> Meant:
    """Return a correction where the words come to one place, device or value."""
    done = standing(subject)
    if follow_up.step:
        for mention in follow_up.wanted:
            done = _among(mention, done, speaker, house)
        return _step(follow_up, follow_up.step, subject, done, house)
    if not (follow_up.marked or follow_up.adds or any(m.other for m in follow_up.wanted)):
        return None
    domains = set(map(domain_of, done)) or subject.reading.domains
    if len(domains) != 1:
        return None
    (domain,) = domains
    # With no pause to go by, "la cocina no el salón" asks for the place that was not worked.
    if follow_up.may_mean_no and all(_among(m, done, speaker, house) for m in follow_up.wanted):
        others = (m for m in follow_up.unwanted if not _among(m, done, speaker, house))
        follow_up = replace(follow_up, wanted=tuple(others) or follow_up.wanted)
    dropped = {e for mention in follow_up.unwanted for e in _among(mention, done, speaker, house)}
    if follow_up.stays in ("on", "off"):
        against = dropped & _switched(subject, on=follow_up.stays == "off")
        is_the_rest = follow_up.stays_alone and dropped and not against
        dropped = set(done) - dropped if is_the_rest else against
    if not follow_up.wanted:
        left = [entity_id for entity_id in done if entity_id not in dropped]
        if dropped and len(left) == 1:
            return WantedDevice(left[0])
        return Revision(entity_ids=tuple(sorted(dropped))) if dropped else None
    return _instead(follow_up, domain, done, speaker, house)


def _switched(said: Said, *, on: bool) -> set[str]:
    """Return the entities that a turn switched on or opened, or else the opposite."""
    return {
        target.entity_id
        for action in said.turn.actions
        for target in action.targets
        for aspect in ("power", "playing", "position")
        if aspect in target.wanted and bool(target.wanted[aspect]) is on
    }


def _instead(
    follow_up: FollowUp, domain: str, done: Sequence[str], speaker: Speaker, house: House
) -> Meant:
    wanted: list[WantedTarget] = []
    for mention in follow_up.wanted:
        found = _targets(mention, domain, done, speaker, house)
        if len(found) > 1 and (mention.other or mention.entities):
            choices = tuple(t.entity_id for t in found if isinstance(t, WantedDevice))
            return Revision(entity_ids=choices, is_unclear=True)
        if not found:
            return None
        wanted += found
    is_a_floor = any(m.place not in (None, "here") for m in follow_up.wanted)
    if len(wanted) == 1 and not (follow_up.adds or is_a_floor):
        return wanted[0] if _is_elsewhere(wanted[0], done, house) else None
    return Revision(wanted=tuple(dict.fromkeys(wanted)), adds=follow_up.adds)


def chosen(follow_up: FollowUp, question: Said) -> WantedTarget | None:
    """Return the answer to our own "Did you mean ...?"."""
    work = question.turn.agent_work
    offered = work.offered if work else ()
    if follow_up.step or follow_up.unwanted or len(follow_up.wanted) > 1 or not offered:
        return None
    if follow_up.choice is not None:
        return offered[follow_up.choice] if follow_up.choice < len(offered) else None
    if not follow_up.wanted:
        return offered[0] if len(offered) == 1 else None
    (mention,) = follow_up.wanted
    named: list[WantedTarget] = [WantedDevice(entity.entity_id) for entity in mention.entities]
    fitting = [t for t in offered if t in (named or [WantedArea(mention.area or "")])]
    return fitting[0] if len(fitting) == 1 else None


def _is_elsewhere(target: WantedTarget, done: Sequence[str], house: House) -> bool:
    if isinstance(target, WantedDevice):
        return list(done) != [target.entity_id]
    return common_area(house, done) != target.area


def _among(
    mention: Mention, done: Sequence[str], speaker: Speaker, house: House
) -> tuple[str, ...]:
    """Return those of the worked entities that some words mean."""
    named = {entity.entity_id for entity in mention.entities}
    areas = _areas(mention, done, speaker, house)
    return tuple(
        entity_id
        for entity_id in done
        if (not named or entity_id in named)
        and (areas is None or house.entity_area(entity_id) in areas)
        and mention.domain in (None, domain_of(entity_id))
        and not mention.other
    )


def _targets(
    mention: Mention, domain: str, done: Sequence[str], speaker: Speaker, house: House
) -> list[WantedTarget]:
    areas, near = _areas(mention, done, speaker, house), common_area(house, done)
    if mention.entities:
        fitting = [e for e in mention.entities if not (areas and e.area) or e.area in (areas or ())]
        likely = prefer(fitting, lambda e: not mention.other or e.entity_id not in done)
        likely = prefer(likely, lambda e: e.area == near)
        return [WantedDevice(entity.entity_id) for entity in likely]
    kind = mention.domain or domain
    if mention.other:
        rest = [e for e in house.exposed_entities(kind) if e not in done] if done else []
        there = [e for e in rest if house.entity_area(e) in (areas or {near})]
        return [WantedDevice(e) for e in there or (rest if len(rest) == 1 and not areas else ())]
    if areas is None:  # "The fan too" and "no, both" stay in the room.
        areas = [near] if near else []
    if kind != domain:
        there = [e for area in areas for e in house.exposed_entities(kind, area)]
        return [WantedDevice(there[0])] if len(there) == 1 else []
    return [WantedArea(a) for a in prefer(areas, lambda a: house.exposed_entities(kind, a))]


def _areas(
    mention: Mention, done: Sequence[str], speaker: Speaker, house: House
) -> list[str] | None:
    """Return the areas that some words mean; None if they say nothing of a place."""
    if mention.area:
        return [mention.area]
    if mention.place is None:
        return None
    if mention.place == "here":
        return [speaker.spoken_in] if speaker.spoken_in else []
    floors = house.vocabulary.floors
    start = floors.get(common_area(house, done) or speaker.spoken_in or "")
    floor = mention.floor or _floor(mention.place, set(floors.values()), start)
    return [area for area, its in floors.items() if its.id == floor]


def _floor(side: str, floors: set[NamedFloor], start: NamedFloor | None) -> str | None:
    """Return the floor that is called "upstairs", or else the next one up."""
    found = [floor for floor in floors if side in roles_of(floor.names)]
    if len(found) != 1 and start is not None and start.level is not None:
        sign = 1 if side == "upstairs" else -1
        away = {f: (f.level - start.level) * sign for f in floors if f.level is not None}
        nearest = min((distance for distance in away.values() if distance > 0), default=None)
        found = [floor for floor, distance in away.items() if distance == nearest]
    return found[0].id if len(found) == 1 else None


def _step(
    follow_up: FollowUp, step: Step, subject: Said, done: Sequence[str], house: House
) -> Meant:
    targets = [t for action in subject.turn.actions for t in action.targets if t.entity_id in done]
    if any(t.wanted.get("power") is False or t.wanted.get("playing") is False for t in targets):
        return None  # "Too dark" after lights out is a remark.
    were_set = [name for target in targets for name in target.wanted if name in ATTRIBUTES]
    domains = {domain_of(entity_id) for entity_id in done}
    name, sign = step.attribute, step.sign
    if name is None and len(domains) == 1:
        # "A bit more" is said at table too, so it needs a value to go on from.
        is_clear = follow_up.wanted or follow_up.marked or (were_set and step.is_measured)
        usual = were_set[0] if were_set else entry_of(*domains).usual
        is_vague = step.goes_on or (step.complains and not were_set)
        name = usual if is_clear or not is_vague else None
    elif name == "temperature" and domains == {"light"}:
        is_about_light = "color_temperature" in were_set or follow_up.wanted or not step.complains
        name, sign = "color_temperature" if is_about_light else None, -sign
    if name is None or (attribute := ATTRIBUTES.get(name)) is None:
        return None
    able = tuple(entity_id for entity_id in done if domain_of(entity_id) in attribute.domains)
    if not able or step.unit not in (None, _UNITS[attribute.unit]):
        return None
    if name == "position" and not (step.is_measured or step.complains):
        return None  # "Down" means all the way.
    if step.value is not None:
        return WantedValue(name, step.value)
    last = _step_of(subject)
    turns_back = last is not None and last.says_less and sign > 0
    if step.goes_on and (name == "position" or last) and not turns_back:
        sign = _last_way(targets, name) or sign
    size = step.size or attribute.nudge_in(house.temperature_unit)
    return Revision(entity_ids=able, attribute=name, step=size * sign) if sign else None


def _step_of(said: Said) -> Step | None:
    step = said.reading.follow_up.step if said.reading.follow_up else None
    return step if step and step.value is None else None


def _last_way(targets: Sequence[Target], name: str) -> int:
    for target in targets:
        before, now = as_number((target.before or {}).get(name)), as_number(target.wanted.get(name))
        if before is not None and now is not None and before != now:
            return 1 if now > before else -1
    return 0


def result_of(revision: Revision, turn: Turn) -> WantedValue | None:
    """Return the one value that a step came to."""
    name = revision.attribute or ""
    values = {as_number(t.wanted.get(name)) for action in turn.actions for t in action.targets}
    value = values.pop() if len(values) == 1 else None
    return None if value is None else WantedValue(name, value)
