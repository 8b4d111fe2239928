"""Only what was clearly said is a value, a correction, a reaction or an open request."""

import pytest

from custom_components.jarvis_learning.language import Cue, Direction, Reaction

LIGHT, HEATING = ["light.kitchen_ceiling"], ["climate.kitchen"]


def lines(en, de):
    listed = (("en", en), ("de", de))
    return [f"{code}: {text.strip()}" for code, texts in listed for text in texts.split("|")]


@pytest.fixture
def correct(reader, names, read):
    return lambda line, acted_on=LIGHT: reader.correction(
        None, read(line), names, acted_on=acted_on
    )


@pytest.mark.parametrize(
    ("line", "step", "direction"),
    [
        ("en: no 10 percent less", 10, Direction.DOWN),
        ("en: no, 8 degrees less", 8, Direction.DOWN),
        ("en: no, twenty percent more", 20, Direction.UP),
        ("en: no plus two degrees", 2, Direction.UP),
        ("en: turn it down by 15 percent", 15, Direction.DOWN),
        ("de: nein 90 prozent weniger", 90, Direction.DOWN),
        ("de: nein zwei grad mehr", 2, Direction.UP),
        ("de: nein 10 Prozent heller", 10, Direction.UP),
    ],
)
def test_a_step_is_told_from_a_value(read, correct, line, step, direction):
    reading = read(line)
    assert (reading.value, reading.step, reading.direction) == (None, step, direction)
    assert reading.relative
    assert correct(line) is correct(line, HEATING) is None


@pytest.mark.parametrize(
    "line",
    lines(
        """no, lamp 2 | no, number two | no, the 2nd | no, two | no, all three | no, at 7 am
        | no at 19 | no, 7:30 | no seven thirty | no half past six | no he is 12 | no I'm 40
        | no it's 25 degrees | no we have 20 | no, 20 euros | no, $20 | no 30 minutes | no, level 3
        | no 15 miles | no +20 percent | no under 20 | no over 50 percent | no half as bright
        | no 20 percent too bright | no another 20 percent | no less than 20 | no, channel 25
        | no I'm not 20 I'm 21 | no, bedroom 2 | no 20 or 30 | no in 20""",
        """nein, alle zwei | nein Lampe 2 | nein die 2. | nein Nummer drei | nein, um 19 Uhr
        | nein um 20 | nein halb acht | nein sie ist 14 | nein ich bin 30 | nein es sind 25 Grad
        | nein 20 Euro | nein 20 € | nein Stufe 3 | nein 18 Jahre | nein am 24. | nein ab 18
        | nein halb so hell | nein 15 Grad zu warm | nein unter 20 Grad | nein wir haben 22""",
    ),
)
def test_other_numbers_are_no_value(correct, line):
    assert correct(line) is correct(line, HEATING) is None


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("en: no twenty point two five", 20.25),
        ("en: no nineteen point seventy five degrees", 19.75),
        ("en: no twenty one point zero five", 21.05),
        ("de: nein zwanzig komma zwei fünf", 20.25),
        ("de: nein neunzehn komma fünfundsiebzig Grad", 19.75),
        ("en: no, 11000 kelvin", 11000),
        ("de: nein elftausend Kelvin", 11000),
    ],
)
def test_decimals_and_large_numbers(correct, line, value):
    assert correct(line, HEATING).value == value


@pytest.mark.parametrize(
    "line",
    lines(
        """no its in the bedroom honey | no it's in the bedroom | no I left it in the office
        | no put it in the bedroom | no go to the bedroom | no, next to the desk lamp
        | no I'll do the office | no I was in the office | no in your bedroom | no, Tom's bedroom
        | no it's not in the kitchen it's in the bedroom | no it's too cold in the bedroom
        | no from the office | sorry I'm in the bathroom | no the keys in the office
        | no the floor lamp and the desk lamp | no the floor lamp and the reading lamp
        | no the bedroom and the kitchen | no the desk lamp and the fan | no the bedroom in red""",
        """nein das ist im Schlafzimmer Schatz | nein der liegt im Büro | nein ich bin im Bad
        | nein bring das ins Büro | nein ich muss ins Bad | nein neben der Stehlampe
        | nein ich mach das Büro | nein aus dem Schlafzimmer | nein wir waren im Büro
        | nein lass das im Schlafzimmer | nein die Stehlampe und die Schreibtischlampe
        | nein Küche und Büro | nein Oma schläft im Büro""",
    ),
)
def test_talk_among_people_corrects_and_judges_nothing(read, correct, line):
    assert correct(line) is None
    assert read(line).reaction is Reaction.NONE


@pytest.mark.parametrize(
    "line",
    lines(
        """uh no sorry the bedroom please | no no no the bedroom dude
        | oh I actually meant the bedroom
        | that's not what I meant, the bedroom | no could you do the bedroom instead please
        | that's the wrong room, I wanted the bedroom | no I'd prefer the bedroom
        | okay no the bedroom
        | no silly, the bedroom | no turn it on in the bedroom | no put the light on in the bedroom
        | no I was talking about the bedroom | no the one in the bedroom thanks""",
        """äh nee im Schlafzimmer bitte | ach Mensch nein das Schlafzimmer
        | nein ich meinte natürlich das Schlafzimmer | nein mach es im Schlafzimmer an
        | nein das Schlafzimmer war gemeint | nein ich hätte lieber das Schlafzimmer
        | nein ich habe Schlafzimmer gesagt | nee kannst du das bitte im Schlafzimmer machen
        | du hast mich falsch verstanden, Schlafzimmer""",
    ),
)
def test_fillers_and_politeness_leave_a_correction_standing(correct, line):
    assert correct(line).area == "bedroom"


@pytest.mark.parametrize(
    "line",
    lines(
        """no about 30 percent please | that's too bright, 30 percent | no, 30 would be better
        | no I'd rather have 30 percent | no give me 30 percent | no roughly thirty
        | no, at 30 percent
        | no it should be 30 | no set it to 30""",
        """nein ungefähr 30 Prozent | nein 30 Prozent wäre besser | nee dreißig reicht
        | nein mach mal ruhig 30 Prozent | nein auf 30 bitte | ich hätte lieber 30 Prozent""",
    ),
)
def test_a_loosely_worded_value_stands(correct, line):
    assert correct(line).value == 30


@pytest.mark.parametrize(
    "line",
    lines(
        """play Undo It | can you play Thank You by Dido | play Wrong | play Never Mind
        | add thank you cards to the shopping list | put undo it on my list
        | broadcast that was terrible | remind me to undo that | tell Anna thanks a lot
        | send a message saying good night | the weather is awful | dinner was great
        | he is so stupid | what a terrible movie | the soup was perfect""",
        """spiel Danke | spiele Rückgängig von Mia | Undo It abspielen | sag Anna vielen Dank
        | setz falscher Hase auf die Einkaufsliste | erinnere mich das rückgängig zu machen
        | das Wetter ist furchtbar | das Essen war super | der Film war schlecht
        | Peter ist doof | tolles Wetter heute""",
    ),
)
def test_titles_messages_and_opinions_of_other_things_are_no_reaction(read, line):
    reading = read(line)
    assert (reading.reaction, reading.cues) == (Reaction.NONE, frozenset())


def test_words_before_a_title_still_count(read):
    assert read("en: thanks, now play Wrong").reaction is Reaction.THANKS
    assert read("en: thanks for playing that").reaction is Reaction.THANKS
    assert Cue.UNDO in read("en: undo that and play some jazz").cues
    assert not read("en: play Turn Off the Lights").plain


@pytest.mark.parametrize(
    "line",
    [
        *lines(
            """Thanks for watching! | Thank you so much for watching, see you next time.
            | Subtitles by the Amara.org community | [BLANK_AUDIO] | (upbeat music) | ♪♪ | ♪ la la ♪
            | Please subscribe to my channel | *sigh*""",
            """Vielen Dank fürs Zuschauen! | Untertitel im Auftrag des ZDF, 2020 | [Musik]
        | SWR 2021
            | Untertitelung des ZDF für funk | * Applaus * | Copyright WDR 2019""",
        ),
        "fr: [Musique]",
    ],
)
def test_inventions_of_speech_to_text(read, line):
    reading = read(line)
    assert (reading.invented, reading.reaction) == (True, Reaction.NONE)


@pytest.mark.parametrize(
    "line",
    lines(
        "thank you | turn on the subtitles | light on (please) | music",
        "Vielen Dank | Untertitel an | Musik | spiel WDR 2 | WDR 2",
    ),
)
def test_real_words_are_no_invention(read, line):
    assert not read(line).invented


@pytest.mark.parametrize(
    "line",
    lines(
        """turn on the light | could you put the lights on please | it's dark, lights on
        | hey jarvis switch the lamp on | lights on in here
        | I can't see anything, turn the light on
        | would you mind turning on the lights | it's getting dark, can we have some light
        | set the light to 40 percent | I'm home, lights on | close the blinds | make it warmer
        | good morning, open the blinds | turn the music up a bit | let there be light""",
        """Licht an | mach mal das Licht an | könntest du bitte das Licht einschalten
        | es ist so dunkel, Licht an | ich sehe nichts, mach Licht | Licht hier an
        | Rollladen runter
        | Heizung auf 21 Grad | sei so gut und mach die Lampe an | ich brauche Licht""",
    ),
)
def test_an_open_request_names_no_place(read, line):
    assert not read(line).names_place


@pytest.mark.parametrize(
    "line",
    lines(
        """lights upstairs | turn on the standing lamp | kitchen light on | turn on the desk lamp
        | all lights on | lights on everywhere | outside light on | turn on the big light
        | light on in my room | turn on the night light | turn on lamp 2 | lights on in the den
        | turn on the lights in the house | turn on the bed light | the other light on
        | turn on the light over there | turn on the right lamp | turn on the kettle""",
        """Licht oben an | Licht draußen an | überall Licht an | Leselampe an | Nachtlicht an
        | Licht im Keller an | Licht bei Emil an | Licht in meinem Zimmer an | das kleine Licht an
        | Licht im ersten Stock an | Licht dort an""",
    ),
)
def test_a_request_that_says_where(read, line):
    assert read(line).names_place
