"""Writing, changing and trying out rules in Chromium, and the list of voice assistants."""

from playwright.async_api import expect
import pytest

from house.house import PIPELINES
from tests.support.browser import PANEL, confirm, press, row, visiting

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 360, "height": 740}, "locale": "de"}


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False, "config": PIPELINES}


@pytest.fixture
async def visitor(house):
    await house.call("forget", everything=True)
    await house.call("configure", settings={"acting": None})
    async with visiting(house) as visitor:
        yield visitor


def field(place, label):
    return place.get_by_label(label, exact=True)


async def test_the_first_screen_says_what_works_where_and_follows_live(house, visitor):
    anna, ben = await visitor.open("anna", PANEL), await visitor.open("ben", PANEL, **PHONE)
    hers, his = (page.get_by_role("article", name="Home Assistant") for page in (anna, ben))
    await expect(hers.locator(".chip")).to_have_text(["Observed", "Needs no prompt", "Acted in"])
    await expect(his).to_contain_text("Greift ein")

    await house.call("configure", settings={"acting": {"enabled": False}})
    await expect(hers).to_contain_text("Turn on “Act with every voice assistant”")
    await expect(hers.get_by_role("link")).to_have_count(1)
    await expect(his).to_contain_text("Greift nicht ein")
    await expect(his.get_by_role("link")).to_have_count(0)

    (fields,) = (await house.ws({"type": "assist_pipeline/pipeline/list"}))["pipelines"]
    fields |= {"name": "Salon", "language": "fi", "conversation_language": "fi"}
    del fields["id"]
    await house.ws({"type": "assist_pipeline/pipeline/create", **fields})
    finnish = anna.get_by_role("article", name="Salon")
    await expect(finnish).to_contain_text("Finnish")
    await expect(finnish).to_contain_text("understands no spoken correction")


async def test_a_rule_from_an_earlier_release_is_approved_again(house, visitor):
    await house.call("add_rule", action_type="set_light", to_area="bedroom")
    data = (await house.call("export_data"))["data"]
    data["tables"]["rules"][0] |= {"approval": "waiting", "taught_in": "kitchen"}
    await house.call("forget", everything=True)
    await house.call("import_data", data=data)
    rule = row(await visitor.open("anna", f"{PANEL}/rules"), "Bedroom")
    await expect(rule).to_contain_text("Until it is approved again")
    await expect(rule).to_contain_text("(Kitchen)")
    await press(rule, "Approve again")
    await expect(rule.locator(".chip")).to_have_text("Approved")
    assert [item["awaits_approval"] for item in await house.records("rules")] == [False]


async def test_a_rule_is_written_tried_and_changed(house, visitor):
    page = await visitor.open("anna", f"{PANEL}/rules")
    form, box = page.locator("dialog[open]"), page.get_by_role("region", name="Try a sentence")
    await box.get_by_role("searchbox").fill("turn on the light")
    await field(box, "Spoken in").select_option("kitchen")
    await expect(box).to_contain_text("No rule applies")

    await press(page, "New rule")
    await press(form, "Save")
    await expect(form.get_by_role("alert")).to_contain_text("Choose the room or device")
    await field(form, "Means").select_option("bedroom")
    await field(form, "Spoken in").select_option("kitchen")
    await confirm(page, "Save")
    (rule,) = await house.records("rules")
    assert (rule["person"], rule["to_area"], rule["spoken_in"]) == (None, "bedroom", "kitchen")
    await expect(row(page, "Household · all day · taught").locator("h2")).to_have_text(
        rule["summary"]
    )
    await expect(box).to_contain_text("Devices: Bedroom light")
    await expect(box).to_contain_text(rule["summary"])
    assert (await house.state("light.bedroom_light"))["state"] == "off"
    assert await house.records("exchanges") == []

    await press(row(page, "Bedroom"), "Edit")
    await field(form, "Means").select_option("light.desk_lamp")
    await field(form, "Spoken in").select_option("")
    await form.get_by_label("Night").uncheck()
    await confirm(page, "Save")
    (changed,) = await house.records("rules")
    assert changed["id"] == rule["id"]
    assert [changed[name] for name in ("to_entity", "to_area", "spoken_in", "periods")] == [
        "light.desk_lamp",
        None,
        None,
        ["morning", "afternoon", "evening"],
    ]


async def test_a_member_writes_their_own_and_loses_nothing_to_an_error(house, visitor):
    await house.call("add_rule", action_type="set_fan", to_area="office")
    page = await visitor.open("ben", f"{PANEL}/rules", **PHONE)
    form = page.locator("dialog[open]")
    await press(page, "Neue Regel")
    await expect(row(page, "Ventilator").get_by_role("button")).to_have_count(0)
    await field(form, "Die Regel bestimmt").select_option("value")
    await field(form, "Geräte in").select_option("bedroom")
    await form.get_by_label("Wert (%)").fill("200")
    await press(form, "Speichern")
    await expect(form.get_by_role("alert")).to_contain_text("zwischen 0 und 100")
    for kind in ("phrase", "value"):
        await field(form, "Die Regel bestimmt").select_option(kind)
    await expect(form.get_by_label("Wert (%)")).to_have_value("200")
    assert await form.evaluate("form => form.scrollWidth <= form.clientWidth")
    await form.get_by_label("Wert (%)").fill("20")
    await confirm(page, "Speichern")

    await press(row(page, "Helligkeit"), "Deaktivieren")
    await expect(row(page, "Helligkeit")).to_contain_text("Deaktiviert")
    await press(row(page, "Helligkeit"), "Bearbeiten")
    await form.get_by_label("Wert (%)").fill("35")
    await confirm(page, "Speichern")
    (his,) = (rule for rule in await house.records("rules") if rule["person"] == "person.ben")
    assert (his["area"], his["value"], his["status"]) == ("bedroom", 35, "disabled")


async def test_a_phrase_is_written_tried_and_changed(house, visitor):
    page = await visitor.open("anna", f"{PANEL}/rules", **PHONE)
    form, box = page.locator("dialog[open]"), page.locator("jarvis-learning-sentence-preview")
    await press(page, "Neue Regel")
    await field(form, "Die Regel bestimmt").select_option("phrase")
    await form.get_by_label("Wenn ich sage").fill("Filmabend")
    typed = "schalte Floor lamp ein\nmach einen Handstand"
    await form.locator("textarea").fill(typed)
    await press(form, "Speichern")
    await expect(form.get_by_role("alert")).to_contain_text("Handstand")
    await expect(form.locator("textarea")).to_have_value(typed)
    await form.locator("textarea").fill("schalte Floor lamp ein\n\nschalte Office fan ein\n")
    await confirm(page, "Speichern")
    await box.get_by_role("searchbox").fill("Filmabend")
    await expect(box).to_contain_text("Geräte: Floor lamp, Office fan")
    assert (await house.state("light.floor_lamp"))["state"] == "off"

    (rule,) = await house.records("rules")
    await press(row(page, "Filmabend"), "Bearbeiten")
    await form.get_by_label("Wenn ich sage").fill("Kinozeit")
    await confirm(page, "Speichern")
    (renamed,) = await house.records("rules")
    assert (renamed["phrase"], renamed["commands"]) == ("Kinozeit", rule["commands"])
    await expect(box).to_contain_text("Keine Regel greift")

    await press(row(page, "Kinozeit"), "Bearbeiten")
    await field(form, "Sprache").select_option("en")
    await form.locator("textarea").fill("turn on the desk lamp")
    await confirm(page, "Speichern")
    (changed,) = await house.records("rules")
    assert [command["entity_ids"] for command in changed["commands"]] == [["light.desk_lamp"]]
