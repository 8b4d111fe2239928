"""A fix is offered and applied only if the sentence then does what it says."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er, issue_registry as ir
import pytest

LAMP = "light.floor_lamp"


async def row_after(home, language, failed, retry=None):
    for _ in range(2):
        assert (await home.say(None, failed, at="kitchen", language=language)).response.error_code
        if retry:
            await home.say(None, retry, at="kitchen", language=language)
        await home.wait(400)
    issues = [i for i in ir.async_get(home.hass).issues.values() if i.translation_key == "fix"]
    (row,) = await home.records("fixes")
    assert len(issues) == bool(row["suggestion"] and row["suggestion"]["clear"])
    return row


async def refusal(home, **data):
    registry = er.async_get(home.hass)
    before = [list(entry.aliases) for entry in registry.entities.values()]
    with pytest.raises(ServiceValidationError) as raised:
        await home.call("apply_fix", **data)
    assert [list(entry.aliases) for entry in registry.entities.values()] == before
    return raised.value


@pytest.mark.parametrize(
    ("language", "failed", "retry", "meant"),
    [
        ("de", "Schalter das Bürolicht ein", "Schalte das Bürolicht ein", "light.office_light"),
        ("de", "Schalter die Stehlampe ein", "Schalte die Stehlampe ein", LAMP),
        (
            "de",
            "Schalter das Bürothermostat ein",
            "Schalte das Bürothermostat ein",
            "climate.office_thermostat",
        ),
        ("de", "Mach die Stelampe nicht an", None, LAMP),
        ("en", "Turn of the kitchen light.", "Turn off the kitchen light", "light.kitchen_light"),
        ("en", "don't turn on the rocket", "turn on the floor lamp", LAMP),
        ("en", "no, 150 percent", "set the floor lamp to 100 percent", LAMP),
        ("en", "set the flor lamp to 150 percent", None, LAMP),
        ("en", "lock the flor lamp", None, LAMP),
    ],
)
async def test_what_no_alias_repairs_is_neither_offered_nor_applied(
    home, language, failed, retry, meant
):
    row = await row_after(home, language, failed, retry)
    # A misheard verb that was twice put right is a phrase.
    assert row["suggestion"] is None or row["suggestion"]["kind"] == "phrase"
    error = await refusal(home, id=row["id"], entity_id=meant)
    assert error.translation_key == "fix_no_alias_helps"
    assert error.translation_placeholders["target"] == home.coordinator.house.entity_name(meant)


@pytest.mark.parametrize(
    ("language", "failed", "retry", "brightness"),
    [
        ("de", "Schalte die Funzel ein", "Schalte die Stehlampe ein", None),
        ("de", "Setze die Helligkeit der Stelampe auf 40 Prozent", None, 102),
        ("en", "set the rocket to 40 percent", "set the floor lamp to 40 percent", 102),
        ("de", "Mach das Licht im Atelier an", "Mach das Licht im Wohnzimmer an", None),
    ],
)
async def test_what_is_offered_works(home, language, failed, retry, brightness):
    row = await row_after(home, language, failed, retry)
    assert row["suggestion"]
    await home.wall(LAMP, is_on=False)
    await home.call("apply_fix", id=row["id"])
    await home.say(None, failed, at="kitchen", language=language)
    state = home.hass.states.get(LAMP)
    assert state.state == "on"
    assert brightness in (None, state.attributes["brightness"])


async def test_nothing_is_offered_on_a_guarded_entity(home):
    await home.call("configure", settings={"acting": {"guarded_entities": [LAMP]}})
    row = await row_after(home, "en", "turn on the rocket", "turn on the floor lamp")
    assert row["suggestion"] is None
    error = await refusal(home, id=row["id"])
    assert error.translation_key == "fix_guarded_guess"
    assert LAMP not in str(error)


async def test_a_hidden_lock_gets_advice_and_no_offer(home):
    async_expose_entity(home.hass, "conversation", "lock.office_lock", False)
    row = await row_after(home, "de", "Schließe das Büroschloss auf")
    assert row["suggestion"] is None
    assert "protects your home" in row["advice"]
    assert "lock.office_lock" not in str(await refusal(home, id=row["id"]))
