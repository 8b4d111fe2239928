"""The kinds of household, and what one of them is like."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from .habits import (
    PEOPLE,
    ROOMS,
    SHARED_SPEAKER,
    Preferences,
    draw_preferences,
    with_awkward_habits,
)


class Kind(StrEnum):
    """What a household is there to measure."""

    SATELLITES = "satellites"  # Some of its habits have shapes that no rule has.
    NO_HABITS = "no-habits"
    SAYINGS = "sayings"  # Habits, and words of their own.
    MIXED = "mixed"  # The only kind with speakers that know who speaks. One is a satellite.


@dataclass(frozen=True)
class Household:
    """Its speakers, what it often asks for, what it means by that, and where it walks."""

    kind: Kind
    seed: int
    satellites: tuple[str, ...]
    routines: Preferences
    routes: Mapping[str, str]  # The room that people usually go to from each room.
    people: tuple[str, ...] = PEOPLE
    speaks_german: bool = True
    near_misses_a_day: int = 5
    guest_days: float = 0.15
    thanks: float = 0.12
    noise: float = 0.10  # The share of reactions that have nothing to do with the wish.
    misheard: float = 0.07
    slip: int = 4  # How far a hand may leave a dial from the level that it wants.

    @property
    def has_habits(self) -> bool:
        """Tell whether there is anything to learn."""
        return self.kind is not Kind.NO_HABITS

    @property
    def preferences(self) -> Preferences:
        """Without habits, people ask for the same things as often, and mean what Assist does."""
        return self.routines if self.has_habits else Preferences(())

    def user(self, person: str, room: str) -> str | None:
        """Return who Home Assistant takes someone for who speaks in a room."""
        return person if person in self.people and room not in self.satellites else None


def draw_household(random: Random, kind: Kind, seed: int) -> Household:
    """Draw a household of a kind."""
    is_shared = kind is not Kind.MIXED
    routines = draw_preferences(random, all_shared=is_shared)
    if kind is Kind.SATELLITES:
        routines = with_awkward_habits(random, routines)
    routes = {room: random.choice([other for other in ROOMS if other != room]) for room in ROOMS}
    return Household(kind, seed, ROOMS if is_shared else (SHARED_SPEAKER,), routines, routes)
