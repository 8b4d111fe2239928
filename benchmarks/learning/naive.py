"""The obvious way to learn: look again after 180 seconds, and make a rule of any two changes."""

from collections import Counter
from typing import override

from house.sim_house.plan import domain_of
from house.simulator.habits import REST, ROOMS, TASTES, entities, room_of
from house.simulator.home import Levels
from house.simulator.script import Request, Wish

from .assistants import Assistant
from .results import Rule

SNAPSHOT_AFTER = 180


class Naive(Assistant):
    """Keeps one rule for each person, speaker and domain: its latest correction.

    It is told what each sentence names, and never overrides a named place or value.
    """

    name = "Naive learner"

    @override
    async def install(self) -> None:
        self._corrections: Counter[tuple[str | None, str, str]] = Counter()
        self._made: list[Rule] = []
        self._rules: dict[tuple[str | None, str, str], Rule] = {}

    @override
    async def rules(self) -> list[Rule]:
        return list(self._rules.values())

    @override
    def rules_made(self) -> list[Rule]:
        return list(dict.fromkeys(self._made))

    @override
    async def acted(self, wish: Wish, before: Levels) -> None:
        request = wish.request
        if rule := self._rules.get(_key(wish)):
            await self._apply(rule, request, before)
        done = self.home.levels()
        self.home.hass.loop.call_later(SNAPSHOT_AFTER, self._look_again, wish, before, done)

    async def _apply(self, rule: Rule, request: Request, before: Levels) -> None:
        default = entities(request.named or request.spoken_in, request.domain)
        if rule.place and not request.named:
            level = self.home.levels()[default[0]]
            moved = dict.fromkeys(entities(rule.place, request.domain), level)
            await self.home.set_at_wall({entity: before[entity] for entity in default} | moved)
        elif rule.level and request.verb == "start" and room_of(default[0]) == rule.area:
            await self.home.set_at_wall(dict.fromkeys(default, round(rule.level)))

    def _look_again(self, wish: Wish, before: Levels, done: Levels) -> None:
        request, now = wish.request, self.home.levels()
        own = [entity for entity in now if domain_of(entity) == request.domain]
        if all(now[entity] == done[entity] for entity in own):
            return
        key = _key(wish)
        self._corrections[key] += 1
        kept = tuple(entity for entity in own if now[entity] != before[entity])
        if self._corrections[key] < 2 or not kept:
            return
        scope = (wish.user, request.domain, None, request.spoken_in)
        if kept != tuple(entity for entity in own if done[entity] != before[entity]):
            self._rules[key] = Rule(*scope, place=_place(kept, request.domain))
        elif request.domain in TASTES and now[kept[0]] != REST[request.domain]:
            self._rules[key] = Rule(*scope, area=room_of(kept[0]), level=now[kept[0]])
        if key in self._rules:
            self._made.append(self._rules[key])


def _key(wish: Wish) -> tuple[str | None, str, str]:
    return wish.user, wish.request.spoken_in, wish.request.domain


def _place(devices: tuple[str, ...], domain: str) -> str:
    return next((room for room in ROOMS if entities(room, domain) == devices), devices[-1])
