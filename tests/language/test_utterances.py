"""What a single sentence says."""

import pytest

from custom_components.jarvis_learning.language import Category, Cue, Direction, Reaction


@pytest.mark.parametrize(
    "line",
    [
        "de: Danke",
        "de: VIELEN DANK!!",
        "de: das hast du aber fein gemacht",
        "de: gar nicht schlecht",
        "de: sehr gut",
        "de: danke, und jetzt das Radio an",
        "en: thanks a million",
        "en: that was really insightful",
    ],
)
def test_thanks_and_praise_are_thanks(read, line):
    assert read(line).reaction is Reaction.THANKS


@pytest.mark.parametrize(
    "line",
    [
        "de: Danke, aber das war der falsche Raum",
        "de: das war ueberhaupt nicht hilfreich",
        "de: Nein, ich hab nur gefragt!",
        "en: thanks, but the wrong room",
        "en: that was a bad answer",
        "en: that’s not what I asked for",
    ],
)
def test_a_complaint_outweighs_politeness_and_is_aimed_at_the_assistant(read, line):
    reading = read(line)
    assert reading.reaction is Reaction.COMPLAINT
    assert Cue.ABOUT_ASSISTANT in reading.cues


@pytest.mark.parametrize(
    "line",
    [
        "de: Ja",
        "de: ok",
        "de: bitte",
        "de: Nein, danke",
        "de: Stopp die Musik",
        "de: Schalte den Laptop ein",
        "de: Wo habe ich meine Schlüssel?",
        "de: nein, das war ganz anders, Herr Kommissar",
        "de: das ist falsch, Frau Doktor",
        "de: was heißt vielen Dank auf Japanisch",
        "de: nicht du",
        "de: ",
        "en: no problem",
        "en: lights off, thank you",
        "en: no school tomorrow, right?",
        "en: find a great recipe for waffles",
    ],
)
def test_ordinary_talk_triggers_nothing(reader, names, read, line):
    reading = read(line)
    assert reading.reaction is Reaction.NONE
    assert reader.correction(read("de: Licht in der Küche an"), reading, names) is None


@pytest.mark.parametrize(
    ("line", "category"),
    [
        ("de: Wasserkocher an", Category.DEVICE_COMMAND),
        ("en: could you make it a little warmer in here", Category.DEVICE_COMMAND),
        ("de: wer hat den Buchdruck erfunden", Category.KNOWLEDGE),
        ("en: how far away is the moon", Category.KNOWLEDGE),
        ("de: hast du eigentlich Geschwister", Category.SMALLTALK),
        ("en: do you have a favourite film", Category.SMALLTALK),
        ("de: vergleich den Gasverbrauch von Januar und Februar", Category.ANALYSIS),
        ("en: why was our energy bill so high in March", Category.ANALYSIS),
    ],
)
def test_a_request_has_a_category(read, line, category):
    assert read(line).category is category


@pytest.mark.parametrize(
    ("cue", "lines", "unlike"),
    [
        (Cue.UNDO, ["de: mach das rückgängig", "en: undo that"], "en: go back a song"),
        (Cue.REVERT, ["de: Licht wieder aus", "en: turn it back on"], "de: bin wieder da"),
        (Cue.NOT_FOR_YOU, ["de: nicht du", "en: I wasn't talking to you"], "de: nicht das"),
        (Cue.ONLY_ASKED, ["de: ich hab nur gefragt", "en: I only asked"], "en: I asked for tea"),
        (Cue.ASKS_CLARIFICATION, ["de: wie bitte", "en: what do you mean"], "en: what is tea"),
        (Cue.REPORTS_LOOP, ["de: du wiederholst dich", "en: stop repeating"], "en: repeat it"),
        (Cue.LEAVING, ["de: Gute Nacht", "en: turn everything off"], "de: Licht aus"),
        (Cue.ALSO, ["de: im Büro auch", "en: and the bedroom too"], "en: the office is too dark"),
        (Cue.ALL, ["de: überall Licht an", "en: all lights off"], "en: that's all"),
        (Cue.PRAISE, ["de: genau so", "en: perfect"], "en: thanks"),
    ],
)
def test_cues_are_told_from_similar_wording(read, cue, lines, unlike):
    assert [cue in read(line).cues for line in (*lines, unlike)] == [True, True, False]


@pytest.mark.parametrize(
    ("line", "undoes"),
    [
        ("de: nicht rückgängig machen", False),
        ("de: mach das bitte nicht wieder rückgängig", False),
        ("de: kann man das rückgängig machen", False),
        ("de: das wollte ich nicht, mach es rückgängig", True),
        ("en: don't undo that", False),
        ("en: I don't want you to change it back", False),
        ("en: how do I undo that", False),
        ("en: that's not right, undo it", True),
    ],
)
def test_an_undo_that_is_forbidden_or_asked_about_is_none(read, line, undoes):
    assert (Cue.UNDO in read(line).cues) is undoes


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        ("de: ist das kellerlicht an", True),
        ("de: auf wie viel grad steht die heizung", True),
        ("de: kannst du das Licht anmachen?", False),
        ("en: how warm is the office", True),
        ("en: can you turn on the fan?", False),
        ("en: can you tell me if the fan is on", True),
        ("en: what a great answer", False),
    ],
)
def test_a_question_needs_no_question_mark_and_a_polite_command_is_none(read, line, asks):
    assert read(line).is_question is asks


@pytest.mark.parametrize(
    ("line", "direction"),
    [
        ("de: mach ein Licht an der Decke aus", Direction.OFF),
        ("de: schließ die Tür", Direction.OFF),
        ("de: schließ die Tür ab", Direction.LOCK),
        ("de: schließe die Tür auf", Direction.UNLOCK),
        ("de: halt die Musik an", Direction.STOP),
        ("de: Rollladen runter", Direction.DOWN),
        ("de: licht aus gute nacht", Direction.OFF),
        ("de: Heizung auf 20 Grad", None),
        ("de: mach das Licht nicht an", None),
        ("en: turn off the lamp on the desk", Direction.OFF),
        ("en: shut the TV down", Direction.OFF),
        ("en: don't turn the light off", None),
    ],
)
def test_a_particle_is_told_from_a_preposition(read, line, direction):
    assert read(line).direction is direction


@pytest.mark.parametrize(
    ("line", "attribute", "value"),
    [
        ("de: Heizung auf einundzwanzig komma fünf", "temperature", 21.5),
        ("de: Büro auf neunzehneinhalb Grad", "temperature", 19.5),
        ("de: Heizung auf 21,5°", "temperature", 21.5),
        ("de: Licht auf zweitausendsiebenhundert Kelvin", "color_temperature", 2700),
        ("de: Licht auf 2.700 Kelvin", "color_temperature", 2700),
        ("de: Rollladen auf fuenfunddreissig", "position", 35),
        ("de: Fernseher um 10 Prozent lauter", "volume", None),
        ("de: Licht in 10 Minuten aus", None, None),
        ("en: heating to twenty one and a half", "temperature", 21.5),
        ("en: set the freezer to -18 degrees", "temperature", -18),
        ("en: fan to one hundred percent", "speed", 100),
        ("en: dim the light to half", "brightness", 50),
        ("en: light to 300 percent", "brightness", None),
        ("en: turn on the other one", None, None),
    ],
)
def test_values_are_read_from_digits_and_words(read, line, attribute, value):
    reading = read(line)
    assert (reading.attribute, reading.value) == (attribute, value)


@pytest.mark.parametrize(
    ("line", "relative"),
    [
        ("de: lauter", True),
        ("en: next track", True),
        ("de: Rollladen etwas runter", True),
        ("de: Rollladen runter", False),
        ("en: dim the light to 20", False),
    ],
)
def test_a_step_is_relative(read, line, relative):
    assert read(line).relative is relative


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("de: mach bitte mal das Licht aus", True),
        ("en: could you set the desk lamp to 30 percent", True),
        ("de: alle Lichter aus", False),
        ("de: Licht hier an", False),
        ("de: Licht im Obergeschoss an", False),
        ("de: Licht im Keller an", False),
        ("de: Licht nicht ausmachen", False),
        ("de: ist das Licht an", False),
        ("en: turn on the light in five minutes", False),
        ("en: turn on the light at 7", False),
        ("en: turn on the red light", False),
        ("en: turn on the light if it rains", False),
        ("en: turn on the other light", False),
        ("en: turn on the rocket light", False),
    ],
)
def test_a_command_is_plain_only_if_every_word_is_accounted_for(read, line, plain):
    assert read(line).plain is plain


@pytest.mark.parametrize(
    ("line", "requests"),
    [
        ("de: danke", False),
        ("de: nein danke", False),
        ("de: danke, und jetzt das Radio an", True),
        ("de: danke, das Licht ist jetzt an", False),
        ("en: you turned on the wrong light", False),
        ("en: thanks for turning off the light", False),
        ("en: wrong, turn on the fan", True),
        ("en: who was Mozart", True),
    ],
)
def test_a_reaction_may_come_with_a_request(read, line, requests):
    assert read(line).has_request is requests
