"""How the household puts things into words. Each list holds wordings of one meaning."""

from functools import cache
from random import Random
import re

from .habits import LAMPS, ROOMS

# {place} is "the bedroom" or a lamp, {within} is "in the bedroom", {room} is the bare name.
_WORDINGS = {
    "en": {
        "light start": "turn on the light|lights on|switch the lights on|turn the light on please",
        "light stop": "turn off the light|lights off|switch off the lights",
        "light set": "set the brightness to {n} percent|set the brightness to {n}%",
        "cover start": "close the blinds|lower the blinds|shut the blinds",
        "cover stop": "open the blinds|raise the blinds",
        "fan start": "turn on the fan|switch the fan on",
        "fan stop": "turn off the fan|switch the fan off",
        "climate set": "set the temperature to {n} degrees",
        "light start room": "turn on the light {within}|{room} lights on"
        "|switch on the {room} lights",
        "light stop room": "turn off the lights {within}|turn the {room} lights off",
        "light set room": "set the brightness {within} to {n}%|set the {room} brightness to {n}%",
        "cover start room": "close the blinds {within}|close the {room} blind",
        "cover stop room": "open the {room} blinds|open the blinds {within}",
        "cover set room": "set the {room} blind to {n} percent",
        "fan start room": "turn on the {room} fan|switch on the fan {within}",
        "fan stop room": "turn off the fan {within}|turn the {room} fan off",
        "fan set room": "set the {room} fan to {n} percent|set the {room} fan speed to {n}%",
        "climate set room": "set the temperature {within} to {n} degrees",
        "light start lamp": "turn on {place}|{room} on",
        "light stop lamp": "switch {place} off|turn off {place}",
        "light set lamp": "dim {place} to {n} percent|set {place} to {n}%",
        "media_player start": "resume the music|unpause the music|resume",
        "media_player stop": "pause the music|pause|stop the music",
        "media_player start room": "resume the music {within}|resume the {room} player",
        "media_player stop room": "pause the music {within}|pause the {room} player",
        "talk": "no, your bag is {within}|no, we need {n} of them|she's turning {n} next week"
        "|I left it {within}|no, I said {n} minutes|dinner is in {n} minutes"
        "|no, grandma sleeps {within}|not now, I'm {within}|it was {n} percent cheaper"
        "|no, page {n}|can you tidy {place} later|they say {n} degrees for Sunday"
        "|no, that costs {n} euros|there are {n} boxes {within}|no, bus {n}"
        "|I meant the charger {within}|no, the cat was {within} all day"
        "|my battery is at {n} percent",
        "other room": "no, {place}|no, {within}|I meant {place}|not here, {within}"
        "|wrong room, {place} please|no no, the one {within}|sorry, I wanted {place}",
        "other lamp": "no, {place}|I meant {place}|no, just {place}|only {place} please",
        "other level": "no, {n} percent|make it {n} percent|I wanted {n} percent"
        "|{n} percent please|no, only {n}%|that's not right, {n} percent|more like {n} percent",
        "light lower": "too bright, {n} percent|that's too bright, make it {n}",
        "light higher": "too dark, {n} percent|brighter, {n} percent",
        "yes": "yes|yes please|yeah|sure",
        "offer": "always",
        "thanks": "thanks|thank you|perfect|great, thanks|cheers",
        "question": "what time is it|is the {room} light on|what's the temperature {within}",
        "misheard light start": "turn on the like|lice on",
        "misheard cover start": "clothes the lines",
        "misheard fan stop": "turn of the van",
        "mumble": "tan|bright nest|lime|wrecks|sit|oven|bet|rum|like|van|pints|cent|fission|nests",
        "unsupported": "make it cosy|order a pizza|when is the next bus|tell me a joke",
    },
    "de": {
        "light start": "Licht an|Mach das Licht an|Schalte das Licht ein"
        "|Bitte das Licht einschalten",
        "light stop": "Licht aus|Mach das Licht aus|Schalte das Licht aus",
        "light set": "Helligkeit auf {n} Prozent|Dimme das Licht auf {n} Prozent",
        "cover start": "Rollo runter|Schließe die Rollos|Mach das Rollo zu",
        "cover stop": "Rollos hoch|Öffne die Rollos",
        "fan start": "Ventilator an|Mach den Ventilator an",
        "fan stop": "Ventilator aus|Schalte den Ventilator aus",
        "climate set": "Stelle die Temperatur auf {n} Grad",
        "light start room": "Licht {within} an|Mach das Licht {within} an",
        "light stop room": "Schalte das Licht {within} aus|Licht {within} aus",
        "light set room": "Dimme das Licht {within} auf {n} Prozent",
        "cover start room": "Rollo {within} runter|Schließe das {stem}rollo",
        "cover stop room": "Öffne die Rollos {within}|Fahr das {stem}rollo hoch",
        "cover set room": "Stelle das {stem}rollo auf {n} Prozent|{stem}rollo auf {n} Prozent",
        "fan start room": "Schalte den {stem}ventilator ein|Mach den Ventilator {within} an",
        "fan stop room": "Ventilator {within} aus",
        "climate set room": "Stelle die Heizung {within} auf {n} Grad",
        "light start lamp": "{room} an|Schalte {place} ein",
        "light stop lamp": "Mach {place} aus|{room} aus",
        "light set lamp": "{room} auf {n} Prozent",
        "media_player start": "Musik fortsetzen|Musik weiter",
        "media_player stop": "Musik pausieren|Pause|Musik anhalten|Stopp die Musik",
        "media_player start room": "Musik {within} fortsetzen",
        "media_player stop room": "Pausiere die Musik {within}|Pausiere das {stem}radio",
        "talk": "Nein, dein Ranzen liegt {within}|Nein, wir brauchen {n} Stück|Sie wird bald {n}"
        "|Das hab ich {within} gelassen|Nein, erst in {n} Minuten|Essen gibt es in {n} Minuten"
        "|Nee, Oma schläft {within}|Jetzt nicht, ich bin {within}|Das war {n} Prozent billiger"
        "|Nein, Seite {n}|Räumst du nachher {place} auf|Sonntag sollen es {n} Grad werden"
        "|Nein, das kostet {n} Euro|Da stehen noch {n} Kisten {within}|Nee, Linie {n}"
        "|Ich meinte das Ladekabel {within}|Nein, die Katze war den ganzen Tag {within}"
        "|Mein Akku hat noch {n} Prozent",
        "other room": "Nein, {place}|Nein, {within}|Ich meinte {place}|Nicht hier, {within}"
        "|Falscher Raum, {place} bitte|Nee, {within}|Ich wollte doch {place}",
        "other lamp": "Nein, {place}|Ich meinte {place}|Nein, nur {place}|Nur {place} bitte",
        "other level": "Nein, {n} Prozent|Lieber {n} Prozent|Ich wollte {n} Prozent"
        "|Auf {n} Prozent bitte|Nee, nur {n} Prozent|Mach mal {n} Prozent|Eher {n} Prozent",
        "light lower": "Zu hell, {n} Prozent|Das ist zu hell, mach {n}",
        "light higher": "Zu dunkel, {n} Prozent|Heller, {n} Prozent",
        "yes": "Ja|Ja bitte|Ja gerne|Klar",
        "offer": "immer",
        "thanks": "Danke|Danke schön|Perfekt|Super, danke|Prima",
        "question": "Wie spät ist es|Ist das {stem}licht an|Wie warm ist es {within}",
        "misheard light start": "Mach das Gicht an|Lich Tann",
        "misheard cover start": "Rolle munter",
        "misheard fan stop": "Wenn die Lator aus",
        "mumble": "Hellig|Kai|Gicht|Tann|munter|Lator|Kühe|Schaf|Zimt|Rolle|Stehl|Pro|Zehnt|Wonne",
        "unsupported": "Mach es gemütlich|Bestell eine Pizza|Wann fährt der Bus|Erzähl einen Witz",
    },
}
TALK_NUMBERS = (5, 12, 20, 30)
_GERMAN = {
    "living_room": ("das Wohnzimmer", "im Wohnzimmer", "Wohnzimmer"),
    "bedroom": ("das Schlafzimmer", "im Schlafzimmer", "Schlafzimmer"),
    "kitchen": ("die Küche", "in der Küche", "Küchen"),
    "office": ("das Büro", "im Büro", "Büro"),
    "light.floor_lamp": ("die Stehlampe", "", ""),
    "light.desk_lamp": ("die Schreibtischlampe", "", ""),
}


def wordings(language: str, meaning: str, place: str | None = None, n: int = 0) -> list[str]:
    """Return every way to say something; none if Assist has no sentence for it."""
    templates = _WORDINGS[language].get(meaning)
    names = _names(language, place) if place else {}
    return [text.format(n=n, **names) for text in templates.split("|")] if templates else []


def commands(language: str, domain: str, verb: str, place: str | None, n: int = 0) -> list[str]:
    """Return every way to ask for something, naming the place if one is given."""
    suffix = "" if place is None else " lamp" if "." in place else " room"
    return wordings(language, f"{domain} {verb}{suffix}", place, n)


def misheard(random: Random, language: str, domain: str, verb: str, place: str | None) -> str:
    """Return what speech-to-text makes of a request: its usual mistake, or one of a kind."""
    usual = [] if place else wordings(language, f"misheard {domain} {verb}")
    mumble = " ".join(random.sample(wordings(language, "mumble"), 3))
    return random.choice([*usual, mumble])


def misheard_for(text: str) -> tuple[str, ...] | None:
    """Return the domain and the verb of the request for which these are the usual mistake."""
    meanings = (_meanings(language).get(text, ("",))[0].split() for language in _WORDINGS)
    return next((tuple(words[1:]) for words in meanings if words[:1] == ["misheard"]), None)


def with_names(language: str, template: str, place: str) -> str:
    """Fill a place's names in."""
    return template.format(**_names(language, place))


def other_place(random: Random, language: str, place: str) -> str:
    """Say that another place was meant."""
    return random.choice(wordings(language, "other lamp" if "." in place else "other room", place))


def other_level(random: Random, language: str, domain: str, wanted: int, found: int) -> str:
    """Say that another level was meant."""
    meanings = (
        "other level",
        f"{domain} {'lower' if wanted < found else 'higher'}",
        f"{domain} set",
    )
    return random.choice([text for key in meanings for text in wordings(language, key, n=wanted)])


def family_talk(random: Random, language: str) -> str:
    """Say something to another person that has a number or a room in it."""
    room, number = random.choice(ROOMS), random.choice(TALK_NUMBERS)
    return random.choice(wordings(language, "talk", room, number))


def meaning_of(language: str, text: str) -> tuple[str, str | None, int]:
    """Return the meaning, the place and the number that one of these sentences was made from."""
    number = re.search(r"\d+", text)
    return *_meanings(language)[re.sub(r"\d+", "0", text)], int(number[0]) if number else 0


@cache
def _meanings(language: str) -> dict[str, tuple[str, str | None]]:
    found = {}
    for meaning, templates in _WORDINGS[language].items():
        places = LAMPS.values() if meaning.endswith("lamp") else ROOMS
        for place in places if re.search(r"\{\w\w", templates) else [None]:
            found |= dict.fromkeys(wordings(language, meaning, place), (meaning, place))
    return found


def _names(language: str, place: str) -> dict[str, str]:
    if language == "de":
        name, within, stem = _GERMAN[place]
        return {"place": name, "within": within, "stem": stem, "room": name.split()[1]}
    room = place.removeprefix("light.").replace("_", " ")
    return {"place": f"the {room}", "within": f"in the {room}", "room": room}


def offers_a_rule(language: str, reply: str) -> bool:
    """Tell a reply that asks whether it should always be so."""
    return reply.endswith("?") and any(word in reply for word in wordings(language, "offer"))
