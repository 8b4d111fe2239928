"""A fix makes the sentence work with the built-in agent, and can be taken back."""

import asyncio

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest

LAMP = "light.floor_lamp"


def names(home):
    entities = er.async_get(home.hass).entities.values()
    return (
        {
            e.entity_id: (list(e.aliases), home.coordinator.house.is_exposed(e.entity_id))
            for e in entities
        },
        {area.id: set(area.aliases) for area in ar.async_get(home.hass).async_list_areas()},
    )


async def fail(home, text, language="en"):
    result = await home.say("ben", text, language=language)
    assert result.response.error_code
    (row,) = await home.records("fixes")
    return row["id"]


async def works(home, text, language="en"):
    return (await home.say("ben", text, language=language)).response.error_code is None


async def refusal(home, **data):
    before = names(home)
    with pytest.raises(ServiceValidationError) as raised:
        await home.call("apply_fix", **data)
    assert names(home) == before
    return raised.value.translation_key


@pytest.mark.parametrize(
    ("text", "language", "choice", "alias"),
    [
        ("Mach die Leselampe an", "de", {"entity_id": LAMP}, "Leselampe"),
        ("Schalte die Stelampe ein", "de", {}, "Stelampe"),
        ("Schalte die Lampe am Sofa ein", "de", {"entity_id": LAMP}, "Lampe am Sofa"),
        ("Setze die Helligkeit der Funzel auf 50 Prozent", "de", {"entity_id": LAMP}, "Funzel"),
        ("Schalte die Stehleuchte ein", "de", {}, "Stehleuchte"),
        ("Mach das Licht im Atelier an", "de", {"area": "living_room"}, "Atelier"),
        ("Mach das Licht in der Stube an", "de", {}, "Stube"),
        ("Turn on the rocket", "en", {"entity_id": LAMP}, "rocket"),
        ("Turn on the reading lamp.", "en", {"entity_id": LAMP}, "reading lamp"),
        ("Turn on Grandma's lamp", "en", {"entity_id": LAMP}, "Grandma's lamp"),
        ("could you get the rocket switched on", "en", {"entity_id": LAMP}, "rocket"),
        ("Turn on the lights in the snug", "en", {"area": "living_room"}, "snug"),
        ("Turn on the snug lights", "en", {"area": "living_room"}, "snug"),
        ("Allume la fusée", "fr", {"entity_id": LAMP}, "fusée"),
    ],
)
async def test_the_sentence_works_until_the_fix_is_undone(home, text, language, choice, alias):
    before = names(home)
    fix_id = await fail(home, text, language)
    assert (await home.call("apply_fix", id=fix_id, **choice))["alias"] == alias
    assert await works(home, text, language)
    assert home.hass.states.get(LAMP).state == "on"
    assert await works(home, "Turn off the floor lamp")
    assert await home.records("fixes") == []
    await home.reload()
    await home.call("apply_fix", id=fix_id, undo=True)
    assert names(home) == before
    assert [row["id"] for row in await home.records("fixes")] == [fix_id]
    assert not await works(home, text, language)


async def test_undo_leaves_what_someone_added_since_and_follows_a_rename(home):
    fix_id = await fail(home, "Turn on the rocket")
    await home.call("apply_fix", id=fix_id, entity_id=LAMP)
    registry = er.async_get(home.hass)
    aliases = [*registry.entities[LAMP].aliases, "Torch"]
    registry.async_update_entity(LAMP, aliases=aliases, new_entity_id="light.tall")
    await home.hass.async_block_till_done()
    await home.call("configure", settings={"privacy": {"store_transcripts": False}})
    await home.call("apply_fix", id=fix_id, undo=True)
    assert registry.entities["light.tall"].aliases == [er.COMPUTED_NAME, "Stehlampe", "Torch"]


async def test_an_entity_without_names_keeps_its_own(home):
    er.async_get(home.hass).async_update_entity(LAMP, aliases=[])
    before = names(home)
    fix_id = await fail(home, "Turn on the rocket")
    await home.call("apply_fix", id=fix_id, entity_id=LAMP)
    assert await works(home, "Turn on the floor lamp")
    await home.call("apply_fix", id=fix_id, undo=True)
    assert names(home) == before


@pytest.mark.parametrize(
    ("text", "language"), [("Turn on the floor lamp", "en"), ("Mach die Stehlampe an", "de")]
)
async def test_a_hidden_entity_is_exposed(home, text, language):
    async_expose_entity(home.hass, "conversation", LAMP, False)
    before = names(home)
    for _ in range(4):
        fix_id = await fail(home, text, language)
    done = await home.call("apply_fix", id=fix_id)
    assert (done["exposed"], done["alias"]) == (True, None)
    assert await works(home, text, language)
    await home.call("apply_fix", id=fix_id, undo=True)
    assert names(home) == before


async def test_a_lock_is_never_exposed(home):
    async_expose_entity(home.hass, "conversation", "lock.office_lock", False)
    fix_id = await fail(home, "Schließe das Büroschloss auf", "de")
    assert await refusal(home, id=fix_id) == "fix_guarded"
    assert await refusal(home, id=fix_id, entity_id="lock.office_lock") == "fix_guarded"


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Who composed the magic flute", {"entity_id": LAMP}),
        ("Frobnicate the rocket", {"entity_id": LAMP}),
        ("Turn on the rocket", {"area": "office"}),
        ("Turn on the light", {"entity_id": LAMP}),
        ("Turn it on", {"entity_id": LAMP}),
    ],
)
async def test_a_sentence_that_no_alias_repairs_changes_nothing(home, text, choice):
    async_expose_entity(home.hass, "conversation", LAMP, False)
    fix_id = await fail(home, text)
    assert await refusal(home, id=fix_id, **choice) == "fix_no_alias_helps"
    assert len(await home.records("fixes")) == 1


async def test_another_devices_name_is_not_taken(home):
    fix_id = await fail(home, "Turn on the rocket")
    er.async_get(home.hass).async_update_entity("light.desk_lamp", aliases=["Rocket"])
    assert await refusal(home, id=fix_id, entity_id=LAMP) == "fix_name_taken"


async def test_bad_calls_name_their_cause(home):
    fix_id = await fail(home, "Turn on the rocket")
    assert await refusal(home, id="nothing") == "unknown_record"
    assert await refusal(home, id=fix_id) == "fix_no_suggestion"
    assert await refusal(home, id=fix_id, undo=True) == "fix_nothing_to_undo"
    assert await refusal(home, id=fix_id, entity_id="light.none") == "unknown_entity"
    assert await refusal(home, id=fix_id, area="attic") == "unknown_area"
    assert await refusal(home, id=fix_id, entity_id=LAMP, dismiss=True) == "fix_one_choice"
    with pytest.raises(Unauthorized):
        await home.call("apply_fix", "ben", id=fix_id, entity_id=LAMP)
    await home.call("configure", settings={"privacy": {"store_transcripts": False}})
    assert await refusal(home, id=fix_id, entity_id=LAMP) == "fix_no_words"


async def test_a_double_click_applies_once(home):
    fix_id = await fail(home, "Turn on the rocket")
    clicks = (home.call("apply_fix", id=fix_id, entity_id=LAMP) for _ in range(2))
    _, second = await asyncio.gather(*clicks, return_exceptions=True)
    assert second.translation_key == "fix_applied"
    assert er.async_get(home.hass).entities[LAMP].aliases.count("rocket") == 1


async def test_a_dismissed_row_comes_back_with_undo(home):
    fix_id = await fail(home, "Turn on the rocket")
    assert (await home.call("apply_fix", id=fix_id, dismiss=True))["status"] == "dismissed"
    assert await home.records("fixes") == []
    await home.call("apply_fix", id=fix_id, undo=True)
    assert len(await home.records("fixes")) == 1


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Turn on the coffee machine", "en"),
        ("Turn on the kettle", "en"),
        ("Schalte den Wasserkocher ein", "de"),
    ],
)
async def test_the_word_for_an_appliance_can_become_its_alias(home, text, language):
    fix_id = await fail(home, text, language)
    await home.call("apply_fix", id=fix_id, entity_id="switch.kitchen_plug")
    assert await works(home, text, language)
    assert home.hass.states.get("switch.kitchen_plug").state == "on"
