"""Keeps the agent from saying the same unhelpful thing again."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ...core.environment import Environment
from ...core.preference import WantedArea, WantedDevice, WantedTarget
from ...language import Cue
from ...language.escaping import inert
from .. import wording
from ..request import Request

_NO_REPEAT_SECONDS = 30
_FRESH_SECONDS = 120
_REPLIES_KEPT = 24
_LISTENERS_KEPT = 100
_EXAMPLE_DOMAINS = ("light", "fan", "switch")
_MOST_EXAMPLES = 6
_LONGEST_NAME = 60
_LEAST_LIKENESS = 0.6
_QUESTIONS_AT_A_SPEAKER = 1


class _Told(NamedTuple):
    text_hash: int
    time: float
    conversation_id: str
    escape: bool


class RecentReplies:
    """What each listener was told lately, under any conversation id. It holds no words."""

    def __init__(self, env: Environment) -> None:
        """Start with nothing said."""
        self._clock = env.clock
        self._told: LimitedSizeDict[str | None, deque[_Told]] = LimitedSizeDict(
            size_limit=_LISTENERS_KEPT
        )

    def note(self, request: Request, text: str, *, escape: bool = False) -> None:
        """Remember a reply."""
        told = self._told.setdefault(_listener(request), deque(maxlen=_REPLIES_KEPT))
        told.append(_Told(hash(text), self._clock.now(), request.chat_log.conversation_id, escape))

    def is_repeat(self, request: Request, text: str) -> bool:
        """Tell whether this very reply was given moments ago."""
        since = self._clock.now() - _NO_REPEAT_SECONDS
        return any(t.text_hash == hash(text) and t.time >= since for t in self._to(request))

    def escapes(self, request: Request) -> int:
        """Return how many escapes the listener has heard in this conversation, or moments ago."""
        since, current = self._clock.now() - _NO_REPEAT_SECONDS, request.chat_log.conversation_id
        return sum(
            told.escape and (told.conversation_id == current or told.time >= since)
            for told in self._to(request)
        )

    def take(self, request: Request, texts: Iterable[str], *, escape: bool = False) -> str:
        """Return and remember the first text that is not fresh in the listener's ear."""
        since, current = self._clock.now() - _FRESH_SECONDS, request.chat_log.conversation_id
        order = {
            told.text_hash: place
            for place, told in enumerate(self._to(request))
            if told.conversation_id == current or told.time >= since
        }
        text = min(texts, key=lambda text: order.get(hash(text), -1))
        self.note(request, text, escape=escape)
        return text

    def _to(self, request: Request) -> Iterable[_Told]:
        return self._told.get(_listener(request), ())


def escapes(request: Request, so_far: int) -> list[str]:
    """Return the ways out of a loop, the most helpful for this attempt first."""
    # A question reopens a satellite's microphone, and with it the loop.
    at_a_speaker = request.speaker.satellite or request.speaker.device_id is not None
    may_ask = not at_a_speaker or so_far < _QUESTIONS_AT_A_SPEAKER
    rungs = [request.variants("escape_goal" if at_a_speaker else "escape_goal_question")]
    if Cue.REPORTS_LOOP not in request.reading.cues:
        rungs[:0] = filter(None, (list(_closest_names(request, may_ask)), list(_examples(request))))
    first = so_far % len(rungs)
    return [*chain(*rungs[first:], *rungs[:first]), *request.variants("escape_closing")]


def offered_in(request: Request, reply: str) -> tuple[WantedTarget, ...]:
    """Return what an escape offers in place of a name that was not found."""
    if reply not in (*_closest_names(request, True), *_closest_names(request, False)):
        return ()
    read = request.read_reply(reply)
    return tuple(map(WantedDevice, read.entities)) or tuple(map(WantedArea, read.areas))


def _listener(request: Request) -> str | None:
    return request.speaker.device_id or request.speaker.user_id


def _closest_names(request: Request, may_ask: bool) -> Iterator[str]:
    reading, env = request.reading, request.env
    words = reading.unknown_name or request.given.text
    if len(words) > _LONGEST_NAME:
        return
    known = {*reading.areas, *reading.entities, *env.avoided}
    least = 0 if reading.unknown_name else _LEAST_LIKENESS
    names = [
        inert(match.name)
        for match in env.house.vocabulary.nearest(words, exposed_only=True)
        if match.score >= least and match.id not in known
    ]
    if not (names or reading.entities) and len(reading.domains) == 1:
        names = list(islice(_working(request, reading.domains), 3))
    if names:
        key = "escape_names_question" if may_ask and len(names) > 1 else "escape_names"
        yield from request.variants(key, names=wording.listed(request, names, "or"))


def _examples(request: Request) -> Iterator[str]:
    domains = sorted(_EXAMPLE_DOMAINS, key=lambda domain: domain not in request.reading.domains)
    for place, name in enumerate(islice(_working(request, domains), _MOST_EXAMPLES)):
        wordings = request.variants("escape_example", name=name)
        yield wordings[place % len(wordings)]


def _working(request: Request, domains: Iterable[str]) -> Iterator[str]:
    """Yield the names of devices that answer to them, those in the room first."""
    env, reading = request.env, request.reading
    house, here = env.house, next(iter(reading.areas), request.speaker.spoken_in)
    for domain in domains:
        known = map(house.vocabulary.entity, request.hass.states.async_entity_ids(domain))
        exposed = [entity for entity in known if entity and entity.exposed]
        uses = Counter(entity.names[0] for entity in exposed)
        for entity in sorted(exposed, key=lambda entity: entity.area != here):
            is_usable = house.entity_state(entity.entity_id) != STATE_UNAVAILABLE
            is_clear = uses[entity.names[0]] == 1 or entity.area == request.speaker.spoken_in
            if is_usable and is_clear and entity.entity_id not in env.avoided:
                yield inert(entity.names[0])
