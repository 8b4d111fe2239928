"""Follows one entity towards what was asked, and notices when it departs from it."""

from ...core.facts import OriginKind, Target
from ...devices import ANY_VALUE, ASPECTS, ATTRIBUTES, Value
from ...devices.aspects import as_number, distance, is_exactly, is_near, own_move
from .records import Report

_LEFT_OPEN = tuple(name for name, aspect in ASPECTS.items() if aspect.left_open)
_SETTLINGS_TO_ROUND = 10


class Follower:
    """Remembers the closest that each aspect has come, and reads each report against that."""

    def __init__(self, target: Target, settling: float) -> None:
        """`settling` is how long a device may take to fill in what the command left open."""
        self._target = target
        self._before = target.before or {}
        self._settling = settling
        self._settled_at = target.transition + settling
        self._rounded_at = target.transition + settling * _SETTLINGS_TO_ROUND
        self._left_open = _LEFT_OPEN if target.wanted == {"power": True} else ()
        self._departed: set[str] = set()
        self.held: dict[str, Value] = {}
        self.reached: set[str] = set()
        self.seen = set(self._before)

    @property
    def aspects(self) -> tuple[str, ...]:
        """The aspects that say something about the action."""
        return (*self._target.wanted, *self._left_open)

    @property
    def values(self) -> dict[str, float]:
        """The attributes as the action left them."""
        numbers = {aspect: as_number(self.held.get(aspect)) for aspect in ATTRIBUTES}
        return {aspect: value for aspect, value in numbers.items() if value is not None}

    def departures(self, report: Report) -> list[str]:
        """Take in a report, and return the aspects in which it is not as the action left them."""
        setting = report.setting or {}
        self.seen.update(setting)
        if report.origin.kind is OriginKind.DEVICE and not self.reached:
            self._settled_at = max(self._settled_at, report.after + self._settling)
        departed = [
            aspect
            for aspect in self.aspects
            if aspect in setting and not self._accept(aspect, setting[aspect], report)
        ]
        self._departed.update(departed)
        return departed

    def _accept(self, aspect: str, value: Value, report: Report) -> bool:
        wanted = self._target.wanted.get(aspect)
        if wanted is None:
            return self._accept_unasked(aspect, value, report)
        if wanted == ANY_VALUE:
            return self._accept_step(aspect, value, report)
        return self._accept_asked(aspect, value, wanted, report)

    def _accept_asked(self, aspect: str, value: Value, wanted: Value, report: Report) -> bool:
        by_device = report.origin.kind in (OriginKind.DEVICE, OriginKind.UNSEEN)
        # An optimistic report may be put right soon after; later, such a step is a hand.
        may_round = aspect not in self.reached or report.after < self._rounded_at
        rounding = self._target.rounding.get(aspect, 0) if may_round else 0
        if is_exactly(aspect, value, wanted) or (
            by_device and is_near(aspect, value, wanted, rounding)
        ):
            self.reached.add(aspect)
            self.held[aspect] = value
            return True
        latest = self.held.get(aspect, self._before.get(aspect))
        on_its_way = by_device and aspect not in self.reached and aspect not in self._departed
        if on_its_way and distance(aspect, value, wanted) < distance(aspect, latest, wanted):
            self.held[aspect] = value
            return True
        if on_its_way and as_number(value) is None:
            return True
        if by_device:
            return is_near(aspect, value, latest, own_move(aspect, value))
        return is_exactly(aspect, value, latest)

    def _accept_step(self, aspect: str, value: Value, report: Report) -> bool:
        if aspect in self.held:
            return self._settles_or_stays(aspect, value, report)
        if is_exactly(aspect, value, self._before.get(aspect)):
            return True
        if report.origin.kind is not OriginKind.DEVICE:
            return False
        self.reached.add(aspect)
        self.held[aspect] = value
        return True

    def _accept_unasked(self, aspect: str, value: Value, report: Report) -> bool:
        kind = report.origin.kind
        if "power" not in self.reached:
            return True
        nobody = kind in (OriginKind.AUTOMATION, OriginKind.UNSEEN) or (
            ASPECTS[aspect].drifts and kind is OriginKind.DEVICE
        )
        if aspect not in self.held or (nobody and aspect not in self._departed):
            self.held[aspect] = value
            return True
        return self._settles_or_stays(aspect, value, report)

    def _settles_or_stays(self, aspect: str, value: Value, report: Report) -> bool:
        if report.origin.kind is not OriginKind.DEVICE:
            return is_exactly(aspect, value, self.held[aspect])
        if report.after < self._settled_at and aspect not in self._departed:
            self._settled_at = max(self._settled_at, report.after + self._settling)
            self.held[aspect] = value
            return True
        return is_near(aspect, value, self.held[aspect], own_move(aspect, value))
