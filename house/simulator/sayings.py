"""Words of a household's own that Assist does not understand, and what people do about that."""

from dataclasses import dataclass
from random import Random

from .habits import LAMPS, ROOMS

SAYINGS_A_HOUSEHOLD = 6

# Each is a domain, a verb, the words, the words with a slip, and like words that mean otherwise.
type _Words = tuple[str, str, str, str, str]

# They name no place, and are said in one room.
_OWN_WORDS: dict[str, tuple[_Words, ...]] = {
    "en": (
        ("light", "set", "make it snug", "make it snugg", "don't make it snug"),
        ("light", "set", "reading time", "readin time", "feeding time"),
        ("cover", "start", "some privacy", "some privecy", "no privacy"),
        ("fan", "start", "give me a breeze", "give me a breese", "give me a break"),
        ("light", "stop", "night night", "night nights", "night flight"),
    ),
    "de": (
        ("light", "set", "Kuschelstimmung", "Kuschel Stimmung", "Keine Kuschelstimmung"),
        ("light", "set", "Zeit zum Schmökern", "Zeit zum Schmöckern", "Zeit zum Meckern"),
        ("cover", "start", "Schotten dicht", "Schoten dicht", "Schotten auf"),
        ("fan", "start", "Frische Brise", "Frische Briese", "Frische Brötchen"),
        ("light", "stop", "Zapfenstreich", "Zapfen Streich", "Tannenzapfen"),
    ),
}
# Speech-to-text always gets their verb wrong. They name {room}, and are said anywhere.
_MISHEARD_VERBS: dict[str, tuple[_Words, ...]] = {
    "en": (
        ("cover", "start", "clothes the {room} blind", "cloths the {room} blind", ""),
        ("cover", "stop", "rays the {room} blind", "raze the {room} blind", ""),
        ("fan", "start", "stark the {room} fan", "starke the {room} fan", ""),
    ),
    "de": (
        ("cover", "start", "Schieße das {stem}rollo", "Schiese das {stem}rollo", ""),
        ("cover", "stop", "Höfe das {stem}rollo", "Höffe das {stem}rollo", ""),
        ("fan", "start", "Staate den {stem}ventilator", "State den {stem}ventilator", ""),
    ),
}
# A name for a lamp that the house does not have.
_NICKNAMES: dict[str, tuple[_Words, ...]] = {
    "en": (
        ("light", "start", "turn on the giraffe", "turn on the girafe", "turn off the giraffe"),
        (
            "light",
            "start",
            "turn on the mushroom",
            "turn on the mushrooms",
            "turn off the mushroom",
        ),
    ),
    "de": (
        ("light", "start", "Mach die Giraffe an", "Mach die Girafe an", "Mach die Giraffe aus"),
        ("light", "start", "Mach die Funzel an", "Mach die Funsel an", "Mach die Funzel aus"),
    ),
}


@dataclass(frozen=True)
class Saying:
    """What one person always says for one thing. The words may hold a place's {names}."""

    person: str
    language: str
    domain: str
    verb: str
    words: str
    slipped: str
    lookalike: str  # Empty where the same words with another room are the lookalike.
    place: str
    spoken_in: str | None  # None: anywhere.


def draw_sayings(random: Random, languages: dict[str, str]) -> list[Saying]:
    """Draw as many of each kind, each with different words, given each person's language."""
    sayings = []
    for kind in (_OWN_WORDS, _MISHEARD_VERBS, _NICKNAMES):
        for index in random.sample(range(len(kind["en"])), SAYINGS_A_HOUSEHOLD // 3):
            person = random.choice(sorted(languages))
            place = random.choice(tuple(LAMPS.values()) if kind is _NICKNAMES else ROOMS)
            words, spoken_in = kind[languages[person]][index], place if kind is _OWN_WORDS else None
            sayings.append(Saying(person, languages[person], *words, place, spoken_in))
    return sayings
