"""What Spanish, Portuguese and Italian leave out, join to a verb or tell apart by an accent."""

import pytest

from custom_components.jarvis_learning.language import NamedArea, NamedEntity, fold
from custom_components.jarvis_learning.language.guard_words import load_guard_words
from custom_components.jarvis_learning.language.loading import load_languages, read_language
from custom_components.jarvis_learning.language.teaching import Act

AREAS = [
    NamedArea("kitchen", ("Cocina", "Cozinha", "Cucina")),
    NamedArea("bedroom", ("Dormitorio", "Quarto", "Camera da letto")),
]
LAMP = NamedEntity(
    "light.desk", ("Lámpara del escritorio", "Luminária de mesa", "Lampada della scrivania"), None
)


@pytest.fixture
def read(reader):
    def read(code, text):
        load_languages([code])
        return reader.read(text, code, reader.vocabulary(AREAS, [LAMP]))

    return read


@pytest.mark.parametrize(
    ("code", "text", "sign", "size"),
    [
        ("es", "no, más bajo", -1, None),
        ("es", "está muy bajo", 1, None),
        ("pt", "escuro demais", 1, None),
        ("pt", "menos dois graus", -1, 2),
        ("pt", "mais um grau", 1, 1),
        ("it", "non così forte", -1, None),
        ("it", "è troppo buio", 1, None),
        ("it", "non è abbastanza caldo", 1, None),
    ],
)
def test_a_step_has_its_own_way(read, code, text, sign, size):
    step = read(code, text).follow_up.step
    assert (step.sign, step.size, step.goes_on) == (sign, size, False)


@pytest.mark.parametrize(
    ("code", "the_lamp", "another_thing"),
    [
        ("es", "no, la del escritorio", "no, la silla del escritorio"),
        ("pt", "não, a de mesa", "não, a toalha de mesa"),
        ("it", "no, quella della scrivania", "no, il ventilatore della scrivania"),
    ],
)
def test_a_name_may_lose_its_noun_but_not_take_another(read, code, the_lamp, another_thing):
    assert read(code, the_lamp).entities == (LAMP.entity_id,)
    assert read(code, another_thing).entities == ()


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "la cocina no, el dormitorio"),
        ("pt", "não é na cozinha, é no quarto"),
        ("it", "non è la cucina, è la camera"),
    ],
)
def test_one_room_is_put_for_another(read, code, text):
    assert [mention.area for mention in read(code, text).follow_up.wanted] == ["bedroom"]


def test_an_accent_tells_it_is_from_and(read):
    assert read("it", "e in camera").follow_up.adds
    said = read("it", "è in camera")
    assert (said.follow_up, said.alternative) == (None, None)


@pytest.mark.parametrize(
    ("code", "text"),
    [("es", "llámala Luna"), ("pt", "chama-lhe Luna"), ("it", "chiamala Luna")],
)
def test_a_verb_may_hold_the_thing_that_is_named(code, text):
    words = read_language(code).teaching
    assert any(
        said.act is Act.NAME and said.meant == "luna" and words.has("pointer", said.what)
        for said in words.read(fold(text))
    )


def test_doors_and_locks_are_guarded_but_not_the_lights_beside_them():
    guarded = ["Puerta del garaje", "Abrir portón", "Electroválvula riego", "Portão da garagem"]
    guarded += ["Fechadura da entrada", "Relé garagem", "Apricancello", "Serranda del garage"]
    harmless = ["Luz de la puerta", "Congelador del garaje", "Bloqueo infantil", "Luz do portão"]
    harmless += ["Campainha da porta", "Luce del cancello", "Presa del garage"]
    assert list(filter(load_guard_words().is_guarded, guarded + harmless)) == guarded
