"""Follow-ups are understood as speech-to-text gives them, and talk is not. Model-labelled."""

from custom_components.jarvis_learning.const import AGENT_ID
from custom_components.jarvis_learning.core.facts import Speaker

TALK = {
    "en": """no im here; come here; here you go; here; upstairs; hes upstairs; go upstairs; not now;
        not yet; not me; not really; no more; no thanks; thats enough; its warm; its bright enough;
        is it too bright; the tea is too hot; you are too loud; slow down; hurry up; calm down;
        get up; its up; me too; and then; the other day; no the other shoe; i love you too;
        its not too bad; and the kitchen is a mess; the kitchen or the office; thats too much money;
        dont make it darker; more please; its getting darker; 40 percent is too bright; yes;
        the first one; not only the kitchen; and the kids too; its not too warm; put it down;
        the bedroom is too cold; no its in here; come on up; thats it; a little; one more""",
    "de": """ich bin hier; komm her; hier; oben; er ist oben; nicht jetzt; noch nicht; ich auch;
        nein danke; das ist hell genug; es ist warm; der tee ist zu heiß; du bist zu laut;
        runter da; und dann; die anderen kommen später; es wird dunkler; mehr bitte; ja genau;
        die küche ist auch dreckig; nicht so schlimm; nein das ist oben; hier ist es; ein bisschen;
        ist es zu hell; etwas leiser; zu laut; mach die musik lauter; das ist nicht zu warm""",
}
STEPS = {
    ("en", "set the kitchen light to 50 percent"): {
        -20: """dimmer; darker please; uh a little darker; its too bright in here; not so bright;
            less bright; make it a bit dimmer; can you dim it a bit; still too bright; a bit less;
            whoa too bright turn it down; less light; thats a bit too much; not that bright""",
        20: "brighter; too dark; too dim; not bright enough; a bit more; more light; turn it up",
        10: "no 10 percent brighter; up ten percent; brighter by 10 percent",
    },
    ("en", "set the kitchen thermostat to 21 degrees"): {
        -1: "too warm; cooler; one degree less; a degree lower; thats too hot",
        0.5: "half a degree warmer",
    },
    ("en", "set the kitchen player volume to 50 percent"): {
        -10: "not so loud; too loud; a bit quieter; turn it down a notch"
    },
    ("de", "stelle die Helligkeit vom Küchenlicht auf 50 Prozent"): {
        -20: """dunkler; mach mal ein bisschen dunkler; nicht ganz so hell; das ist mir zu hell;
            noch etwas weniger; puh zu grell; immer noch zu hell; weniger licht; das ist zu viel""",
        20: "heller bitte; zu dunkel; nicht hell genug; noch ein bisschen heller; mehr licht",
    },
    ("de", "stelle die Temperatur auf 23 Grad"): {
        -2: "nein zwei grad weniger; um zwei grad runter",
        1: "ein grad wärmer; mir ist zu kalt",
    },
}


async def after(home, command, language):
    """Give a command, and return what tells how a next sentence would be understood."""
    await home.wait(400)
    result = await home.say(None, command, at="kitchen", language=language, agent=AGENT_ID)
    assert not result.response.error_code, command
    await home.wait(2)
    speaker = Speaker(device_id=home.speakers["kitchen"], spoken_in="kitchen")
    return lambda text: home.learner.dialogue.understand(speaker, text, language, None)


async def test_steps_and_talk(home):
    wrong = set()
    for (language, command), steps in STEPS.items():
        understand = await after(home, command, language)
        for size, texts in steps.items():
            for text in map(str.strip, texts.split(";")):
                if (revision := understand(text).revision) is None or revision.step != size:
                    wrong.add(("missed", text))
        for text in map(str.strip, TALK[language].split(";")):
            if (understood := understand(text)).revision or understood.correction:
                wrong.add(("acted", text))
    assert not wrong, str(sorted(wrong))
