"""Plans "call that one the rocket"."""

from ...devices import domain_of, entry_of
from ...language.escaping import inert
from ...language.teaching import Act, is_teaching_word
from ...language.text import fold_words, spoken_words
from ..moves import Job
from ..wording import area_name, names as named
from .parts import Lesson, Name
from .permission import Permission
from .turn import TeachingTurn

_MOST_WORDS = 4
_LONGEST_NAME = 40


def plan_name(turn: TeachingTurn) -> Job | None:
    """Plan a new name, if one half of the words is a thing and the other could be a name."""
    said, words = turn.said, turn.words
    halves = said.halves()
    if said.act is Act.MEANS:  # "Rocket always means the desk lamp", but no command.
        has_verb = words.holds("verb", turn.request.reading.key)
        halves = [] if has_verb or said.periods or said.place else [h[::-1] for h in halves]
    for thing, called in reversed(halves):
        first, _, rest = called.partition(" ")
        if rest and words.has("courtesy", first):  # A "please" is no part of the name.
            first, _, rest = (called := rest).partition(" ")
        has_article = bool(rest) and words.has("article", first)
        alias = rest if has_article else called
        if words.has("no_name", alias) or alias.count(" ") >= _MOST_WORDS:
            continue
        if len(alias) > _LONGEST_NAME or words.has("article", alias.split()[-1]):
            continue
        # "Call the heating engineer" and "call the office tomorrow" are about the telephone.
        is_clear = has_article or said.plain or not words.has("may_phone", turn.request.reading.key)
        if words.has("determiner", thing) and not (has_article or said.plain):
            continue  # "Name that tune".
        if words.has("article", thing) and " " in called and not has_article:
            continue  # It is the article of the next word, and points at nothing.
        is_vague = words.has("vague", turn.request.reading.key) and not has_article
        if is_vague and not (said.plain or "device" in turn.parse(alias).roles):
            continue  # "Call it luck".
        if job := _plan_for(turn, thing, _as_spoken(turn, alias), is_clear=is_clear):
            return job
    return None


def _plan_for(turn: TeachingTurn, thing: str, alias: str, *, is_clear: bool) -> Job | None:
    words, here = turn.words, turn.request.speaker.spoken_in
    if words.has("this_room", thing):
        return _plan(turn, Name(alias=alias, area=here)) if here else turn.reply("which_room")
    if words.has("pointer", thing):
        if not turn.worked or (turn.said.noted and not turn.said.meant):
            return None
        return _plan_among(turn, list(turn.worked), alias)
    points = words.has("points", thing)
    bare = words.without("demonstrative", thing)
    if (named := turn.named_in(bare)) is None or words.has("article", thing.rsplit(maxsplit=1)[-1]):
        return None
    if named.entities and (is_clear or points or thing.count(" ") > 1):
        return _plan_among(turn, list(named.entities), alias)
    if len(named.areas) == 1 and not named.domains:
        return _plan(turn, Name(alias=alias, area=named.areas[0])) if is_clear else None
    if len(named.domains) != 1 or not (is_clear or points):
        return None
    (domain,) = named.domains
    area = next(iter(named.areas), here)
    worked = [] if named.areas else [e for e in turn.worked if domain_of(e) == domain]
    if points and not (worked or named.areas) and turn.recent is not None:
        return turn.reply("which_device")  # Something else was said since the one that is meant.
    there = turn.request.env.house.exposed_entities(domain, area)
    return _plan_among(turn, worked or there, alias)


def _plan_among(turn: TeachingTurn, entity_ids: list[str], alias: str) -> Job:
    house, names = turn.request.env.house, turn.request.parts.teaching.names
    if entity_ids and all(map(house.is_guarded, entity_ids)):
        return turn.reply("guarded")
    exposed = list(filter(house.is_exposed, entity_ids))
    if len(exposed) != 1:
        return turn.reply("which_device")
    (entity_id,) = exposed
    if turn.request.env.excludes_entity(entity_id) or not names.can_be_named(entity_id):
        return turn.reply("not_nameable")
    return _plan(turn, Name(alias=alias, entity_id=entity_id))


def _plan(turn: TeachingTurn, name: Name) -> Job:
    request, allowed = turn.request, turn.permission(shared=True)
    teaching = request.parts.teaching
    thing = (
        named(request, [name.entity_id]) if name.entity_id else area_name(request, name.area or "")
    )
    spoken = {"name": inert(name.alias), "thing": thing}
    if allowed is Permission.NOTHING:
        return turn.reply("not_learning")
    owners = teaching.names.owners(name.alias)
    if owners == {name.entity_id or name.area}:
        return turn.reply("name_known", **spoken)
    if owners or _means_something(turn, name):
        return turn.reply("name_taken", **spoken)
    waits = allowed is Permission.AWAITS_APPROVAL

    def change() -> None:
        teaching.names.add(name, request.speaker, request.language, approved=not waits)
        teaching.lessons.note(request.speaker, Lesson(name=name, awaits_approval=waits))

    return turn.job(turn.say("name_waits" if waits else "named", **spoken), change)


def _means_something(turn: TeachingTurn, name: Name) -> bool:
    """Tell a word for a whole kind, another thing's name, and a command."""
    sentence = turn.parse(name.alias)
    reading = turn.request.read(name.alias)
    is_kind = len(sentence.terms) == 1 and "device" in sentence.roles
    is_another = turn.named_in(name.alias) and set(sentence.entities) - {name.entity_id}
    return bool(
        (is_kind and "appliance" not in sentence.roles)
        or is_another
        or (reading.plain and reading.direction)
        or any(entry_of(domain).guarded for domain in sentence.domains)
        or is_teaching_word(name.alias)
    )


def _as_spoken(turn: TeachingTurn, alias: str) -> str:
    """Return folded words as they were written."""
    spoken, size = spoken_words(turn.request.given.text), alias.count(" ") + 1
    runs = (spoken[start : start + size] for start in range(len(spoken)))
    return next((" ".join(run) for run in runs if fold_words(run) == alias), alias)
