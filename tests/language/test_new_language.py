"""One folder adds a language, which is then understood and answered in."""

from pathlib import Path
import shutil

from homeassistant.helpers import area_registry as ar
import pytest

from custom_components import jarvis_learning
from custom_components.jarvis_learning.language import (
    Category,
    NamedArea,
    Reaction,
    folders,
    load_reader,
)
from custom_components.jarvis_learning.language.phrasebook import load_phrasebook


@pytest.fixture(autouse=True)
def _dutch(tmp_path_factory, monkeypatch):
    locales = tmp_path_factory.mktemp("locales")
    for source in (folders.LOCALES, Path(__file__).parent / "dutch"):
        shutil.copytree(source, locales, dirs_exist_ok=True)
    monkeypatch.setattr(folders, "LOCALES", locales)
    monkeypatch.setattr(jarvis_learning, "_load_words", jarvis_learning._load_words.__wrapped__)


def test_it_is_read_without_training():
    reader = load_reader()
    names = reader.vocabulary([NamedArea("kitchen", ("Keuken",))], [])

    def read(text):
        return reader.read(text, "nl-BE", names)

    assert read("dank je wel").reaction is Reaction.THANKS
    assert read("dat is niet goed").reaction is Reaction.COMPLAINT
    command = read("doe de keukenlamp aan")
    assert (command.category, command.areas) == (Category.DEVICE_COMMAND, ("kitchen",))
    assert reader.is_rephrase(command, read("licht in de keuken aan"))
    assert reader.correction(None, read("nee, de keuken"), names).area == "kitchen"


def test_a_value_is_written_as_each_language_does():
    amount = load_phrasebook().amount
    written = [amount(20.5, "°C", language) for language in ("nl", "de-AT", "en", "fr")]
    assert written == ["20,5 °C", "20,5 °C", "20.5 °C", "20.5 °C"]
    assert amount(40.0, "%", "nl") == "40%"


async def test_a_spoken_correction_is_carried_out_and_answered_in_it(talk, home):
    areas = ar.async_get(home.hass)
    areas.async_update("bedroom", aliases={"Slaapkamer"})
    talk.defaults["language"] = "nl"
    await home.wait(30)
    await talk("doe het licht aan")
    assert talk.lit() == {"kitchen_light": 100}
    reply = await talk("nee, de slaapkamer")
    assert talk.lit() == {"bedroom_light": 100}
    assert reply == "Het licht in Slaapkamer aangezet. Kitchen light teruggezet."
    assert await talk("nee, 40 procent") == "Bedroom light op helderheid 40% gezet."
    assert "bedroom" in [correction["to_area"] for correction in await home.records("corrections")]
