"""The obvious way to learn: any two corrections make a rule of the latest."""

from asyncio import TimerHandle
from collections import Counter
from dataclasses import replace
from typing import override

from house.sim_house.plan import domain_of
from house.simulator.habits import REST, ROOMS, TASTES, TOLERANCE, entities, room_of
from house.simulator.home import Levels
from house.simulator.script import Wish

from .assistants import Assistant
from .results import Rule

SNAPSHOT_AFTER = 180


class Naive(Assistant):
    """Keeps a place for each speaker and a level for each room, by person, domain and period.

    It is told what each sentence means, so it carries out every spoken correction, is deaf to
    family talk, and never overrides a named place or value. Where nobody corrects it by voice,
    it takes any difference after 180 seconds for a correction.
    """

    name = "Naive learner"

    @override
    async def install(self) -> None:
        self.rival = self
        self._corrections: Counter[Rule] = Counter()
        self._latest: dict[tuple[Rule, str], Rule] = {}
        self._made: list[Rule] = []
        self._look: TimerHandle | None = None
        self._done: Levels = {}
        self._worked: tuple[str, ...] = ()

    @override
    async def rules(self) -> list[Rule]:
        return [rule for (scope, _), rule in self._latest.items() if self._corrections[scope] > 1]

    @override
    def rules_made(self) -> list[Rule]:
        return list(dict.fromkeys(self._made))

    async def acted(self, wish: Wish, before: Levels) -> None:
        """Apply the rules, and look again later."""
        request = wish.request
        self._worked = entities(request.named or request.spoken_in, request.domain)
        if not request.named and (rule := self._rule(wish, _of_speaker(wish))):
            level, back = self.home.levels()[self._worked[0]], {e: before[e] for e in self._worked}
            self._worked = entities(rule.place, request.domain)
            await self.home.set_at_wall(back | dict.fromkeys(self._worked, level))
        if request.verb == "start" and (rule := self._rule(wish, _of_room(wish, self._worked[0]))):
            await self.home.set_at_wall(dict.fromkeys(self._worked, round(rule.level)))
        self._done = self.home.levels()
        self._look = self.home.hass.loop.call_later(SNAPSHOT_AFTER, self._look_again, wish, before)

    async def corrected(self, wish: Wish, place: str, level: int, wanted: Levels) -> None:
        """Carry a spoken correction out, and learn from it alone."""
        self._look.cancel()
        await self.home.set_at_wall(wanted)
        self._learn(wish, entities(place, wish.request.domain), level)

    def _look_again(self, wish: Wish, before: Levels) -> None:
        now = self.home.levels()
        own = [entity for entity in now if domain_of(entity) == wish.request.domain]
        kept = tuple(entity for entity in own if now[entity] != before[entity])
        if kept and any(now[entity] != self._done[entity] for entity in own):
            self._learn(wish, kept, now[kept[0]])

    def _learn(self, wish: Wish, meant: tuple[str, ...], level: float) -> None:
        request, domain = wish.request, wish.request.domain
        if set(meant) != set(self._worked) and not request.named:
            self._note(wish, _of_speaker(wish), place=_place(meant, domain))
        is_other = abs(level - self._done[self._worked[0]]) > TOLERANCE[domain]
        if is_other and request.verb == "start" and domain in TASTES and level != REST[domain]:
            self._note(wish, _of_room(wish, meant[0]), level=level)

    def _note(self, wish: Wish, scope: Rule, **wanted: str | float) -> None:
        period = wish.request.period
        self._corrections[scope] += 1
        self._latest[scope, period] = replace(scope, periods=(period,), **wanted)
        if rule := self._rule(wish, scope):
            self._made.append(rule)

    def _rule(self, wish: Wish, scope: Rule) -> Rule | None:
        is_learned = self._corrections[scope] > 1
        return self._latest.get((scope, wish.request.period)) if is_learned else None


def _of_speaker(wish: Wish) -> Rule:
    return Rule(wish.user, wish.request.domain, None, wish.request.spoken_in)


def _of_room(wish: Wish, device: str) -> Rule:
    return Rule(wish.user, wish.request.domain, None, None, area=room_of(device))


def _place(devices: tuple[str, ...], domain: str) -> str:
    return next(
        (room for room in ROOMS if set(entities(room, domain)) == set(devices)), devices[-1]
    )
