"""The panel and the cards in Chromium, inside the real frontend, on the demo's house."""

import asyncio
import re

from homeassistant.util.yaml import parse_yaml
from playwright.async_api import expect
import pytest

from house import demo
from tests.project.test_docs import EXAMPLES
from tests.support.browser import PANEL, confirm, press, row, visiting

pytestmark = pytest.mark.browser

HOSTILE = '<img src=x onerror="window.hacked=1"><b>bold</b>'


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False, "config": demo.CONFIG}


@pytest.fixture
async def empty(house):
    await house.call("forget", everything=True)


@pytest.fixture
async def history(house, empty):
    await demo.add_history(house)


@pytest.fixture
async def visitor(house):
    async with visiting(house) as visitor:
        yield visitor


async def show(page, view):
    await page.locator(f"nav a[href='{PANEL}/{view}']").click()
    await page.locator(f"jarvis-learning-{view} .card").first.wait_for()
    return page.locator(f"jarvis-learning-{view}")


async def dashboard(house, path, config):
    await house.ws({"type": "lovelace/dashboards/create", "url_path": path, "title": path})
    await house.ws({"type": "lovelace/config/save", "url_path": path, "config": config})


async def test_an_empty_panel_says_what_to_try_and_follows_live(house, empty, visitor):
    page = await visitor.open("anna", PANEL)
    await expect(page.get_by_text("What to try first")).to_be_visible()
    await expect(page.get_by_text("is simulated")).to_have_count(0)
    activity = await show(page, "activity")
    await expect(activity).to_contain_text("Nothing has happened yet")
    await house.rest("POST", f"/api/config/config_entries/entry/{house.entry_id}/reload")
    await house.say("ben", "turn on the office fan")
    turn = row(page, "turn on the office fan")
    await expect(turn).to_contain_text("Watching")
    await house.call_service("ben", "fan", "turn_off", {"entity_id": "fan.office_fan"})
    await expect(turn).to_contain_text("It was undone soon after.")


async def test_an_administrator_steers_outcomes_rules_and_fixes(house, history, visitor):
    page = await visitor.open("anna", PANEL)
    stats = await house.call("get_stats")
    await expect(page.get_by_text("is simulated")).to_be_visible()
    await expect(page.get_by_text(f"of {stats['sample_size']} judged actions")).to_be_visible()
    await expect(page.locator("jarvis-learning-trend-chart canvas")).to_be_visible()

    await page.get_by_role("link", name="Living room, Evening").press("Enter")
    await page.get_by_label("Outcome", exact=True).select_option("partial")
    await press(row(page, "Changed afterwards to brightness 40%"), "Change the outcome")
    await page.get_by_label("It was what was wanted").check()
    await confirm(page, "Save")
    assert (await house.call("get_stats"))["outcomes"]["partial"] == stats["outcomes"][
        "partial"
    ] - 1

    await page.get_by_label("Outcome", exact=True).select_option("negative")
    await page.get_by_label("Room", exact=True).select_option("kitchen")
    light = page.locator("article").filter(has_text="Kitchen light")
    await expect(light.filter(has_text="Nothing is learned from that").first).to_be_visible()

    rules = await show(page, "rules")
    await rules.get_by_label("Person", exact=True).select_option("person.ben")
    await rules.get_by_label("Time of day").select_option("evening")
    told = await house.call("get_context", person="person.ben", period="evening")
    await expect(rules.locator("pre")).to_have_text(told["prompt"])
    bedroom = row(rules, "Ben · evenings")
    await bedroom.locator("summary").click()
    await expect(rules.get_by_text("No, in the bedroom").first).to_be_visible()
    await press(bedroom, "Disable")
    await expect(rules.locator("pre")).not_to_contain_text('use the area "Bedroom"')

    fixes = await show(page, "fixes")
    await press(row(fixes, "waffle iron"), "Pick device")
    await page.locator("dialog[open]").get_by_label("Search").fill("kitchen plug")
    await page.get_by_role("radio", name="Kitchen plug").check()
    await confirm(page, "Apply")
    assert "Sorry" not in (await house.say("ben", "turn on the waffle iron"))["speech"]
    await press(row(fixes, "waffle iron"), "Undo")
    await expect(row(fixes, "waffle iron")).to_contain_text("Pick device")
    assert "Sorry" in (await house.say("ben", "turn off the waffle iron"))["speech"]


async def test_a_withdrawn_rule_shows_why_and_can_be_restored_or_forgotten(house, empty, visitor):
    async def correct_twice(area):
        for _ in range(2):
            await house.call(
                "record_correction",
                person="person.ben",
                action_type="set_light",
                period="evening",
                to_area=area,
            )

    await correct_twice("bedroom")
    (rule,) = await house.records("rules")
    await house.call("set_rule_status", rule_id=rule["id"], status="approved")
    anna = await visitor.open("anna", f"{PANEL}/rules")
    ben = await visitor.open("ben", f"{PANEL}/rules", locale="de")
    await expect(row(anna, "Bedroom")).to_contain_text("Approved")
    await expect(row(ben, "Bedroom")).to_contain_text("Freigegeben")
    withdrawn = anna.get_by_role("region", name="Withdrawn rules")
    his = ben.get_by_role("region", name="Zurückgezogene Regeln")
    await expect(withdrawn).to_have_count(0)

    await correct_twice("office")
    await expect(withdrawn).to_contain_text(re.compile(r"was approved · withdrawn \w+ \d+"))
    await expect(withdrawn).to_contain_text("corrected to something else twice in a row")
    await expect(his).to_contain_text("zweimal in Folge")
    await expect(his.get_by_role("button")).to_have_text(["Vergessen", "Wiederherstellen"])

    await press(withdrawn, "Restore")
    await expect(row(anna, "Bedroom")).to_contain_text("Approved")
    await expect(withdrawn.get_by_text("Bedroom")).to_have_count(0)

    await correct_twice("office")
    await press(his.locator("li").filter(has_text="Schlafzimmer"), "Vergessen")
    await confirm(ben, "Vergessen")
    await expect(withdrawn.get_by_text("Bedroom")).to_have_count(0)
    left = await house.records("withdrawn_rules")
    assert rule["id"] not in [item["id"] for item in left]


async def test_an_administrator_steers_feedback_knowledge_and_thresholds(house, history, visitor):
    page = await visitor.open("anna", PANEL)
    feedback = await show(page, "feedback")
    await press(row(feedback, "When is the paper bin"), "Approve lesson")
    await expect(row(feedback, "When is the paper bin")).to_contain_text("Approved")
    assert "Thursday" in (await house.call("get_context", text="paper bin day?"))["prompt"]

    knowledge = await show(page, "knowledge")
    await knowledge.get_by_role("button", name="Switches · Office: A gap").click()
    await press(knowledge, "Upload")
    file = {"name": "plug.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7 and no more"}
    await page.locator("input[type=file]").set_input_files(file)
    await press(page.locator("dialog[open]"), "Upload")
    await expect(page.locator("dialog[open] [role=alert]")).to_contain_text("plug.pdf")
    file |= {"name": "plug.md", "buffer": b"Hold the button to pair it again."}
    await page.locator("input[type=file]").set_input_files(file)
    await confirm(page, "Upload")
    await expect(knowledge.get_by_role("button", name="Switches · Office: 1 entry")).to_be_visible()
    await knowledge.get_by_role("searchbox").fill("spare keys")
    await expect(knowledge.locator("article").first).to_contain_text("with the neighbours")

    reports = await show(page, "reports")
    energy = reports.get_by_role("group", name="Energy anomaly threshold")
    await press(energy, "Roll back")
    await confirm(page, "Roll back")
    await expect(energy.locator(".strong")).to_have_text("30%")
    assert (await house.state("sensor.jarvis_learning_energy_anomaly_percent"))["state"] == "30"


async def test_a_member_on_a_phone_sees_their_part_and_has_it_forgotten(house, history, visitor):
    phone = {"viewport": {"width": 360, "height": 740}, "locale": "de", "color_scheme": "dark"}
    page = await visitor.open("ben", PANEL, **phone)
    for name in ("activity", "rules", "fixes", "feedback", "knowledge", "reports", "overview"):
        view = await show(page, name)
        await view.locator("article, li").first.wait_for()
        # A member approves their own rules, and nothing else.
        others = "Anna|Clara|Verwerfen" + ("" if name == "rules" else "|Freigeben")
        await expect(view).not_to_contain_text(re.compile(others))
        assert await view.evaluate("view => view.scrollWidth <= view.clientWidth"), name
    await press(page, "Alles über mich vergessen")
    await confirm(page, "Vergessen")
    await expect(await show(page, "activity")).to_contain_text("Noch ist nichts passiert")
    assert (await house.call("get_stats", person="person.ben"))["sample_size"] == 0


async def test_what_people_and_models_wrote_stays_text(house, empty, visitor):
    await house.say("anna", f"turn on the {HOSTILE}")
    await house.call("record_exchange", text=HOSTILE, reply=HOSTILE)
    await house.call("add_knowledge", text=HOSTILE, subject=HOSTILE, topic=HOSTILE)
    page = await visitor.open("anna", f"{PANEL}/activity")
    await press(page, "Poor answer")
    await page.locator("dialog[open] textarea").fill(HOSTILE)
    await confirm(page, "Send")
    for name in ("activity", "fixes", "feedback", "knowledge"):
        view = await show(page, name)
        await expect(view).to_contain_text(HOSTILE)
        await expect(view.locator("img, b")).to_have_count(0)
    assert await page.evaluate("window.hacked") is None


async def test_the_cards_are_in_the_picker_and_have_an_editor(house, history, visitor):
    await dashboard(house, "by-hand", {"views": [{"title": "Empty", "cards": []}]})
    page = await visitor.open("anna", "/by-hand/0?edit=1")
    await page.get_by_role("button", name="Add card").click()
    await page.get_by_role("tab", name="By card").click()
    await page.locator("hui-card-picker input").first.fill("Jarvis")
    await expect(page.locator("jarvis-learning-summary-card")).to_contain_text("Success rate")
    await page.locator("hui-card-picker .card").filter(has_text="Learning: rules").click()
    # The picker's stock previews show pictures from elsewhere. The next test covers our cards.
    visitor.requests = [url for url in visitor.requests if url.startswith(house.url)]
    await page.get_by_role("spinbutton").fill("1")
    await press(page, "Save")
    card = page.locator("hui-view jarvis-learning-rules-card")
    await expect(card).to_contain_text(re.compile(r"Confidence.*\d more", re.DOTALL))
    assert not any(url.endswith("/panel.js") for url in visitor.requests)


async def test_the_manuals_dashboards_work(house, history, visitor):
    ours, stock = (parse_yaml(text) for name, text in EXAMPLES.items() if "panel.md" in name)
    cards = [card for example in (ours, stock) for card in example["views"][0]["cards"]]
    assert "custom:" not in str(stock)
    await dashboard(house, "from-manual", {"views": [{"cards": cards}]})
    page = await visitor.open("anna", "/from-manual/0")
    await expect(page.locator("hui-view ha-card")).to_have_count(len(cards))
    await expect(page.locator("jarvis-learning-rules-card")).to_contain_text("is 40%")
    await expect(
        page.locator("hui-markdown-card li").filter(has_text="Ben: Lights").first
    ).to_be_visible()
    await expect(page.locator("hui-error-card, hui-warning, hui-view ha-alert")).to_have_count(0)


async def test_the_panel_stays_during_a_reload_and_goes_when_disabled(house):
    updates = await house.subscribe({"type": "subscribe_events", "event_type": "panels_updated"})
    await house.rest("POST", f"/api/config/config_entries/entry/{house.entry_id}/reload")
    assert "jarvis-learning" in await house.ws({"type": "get_panels"})
    assert updates.empty()
    switch = {"type": "config_entries/disable", "entry_id": house.entry_id}
    await house.ws(switch | {"disabled_by": "user"})
    await updates.get()
    assert "jarvis-learning" not in await house.ws({"type": "get_panels"})
    await house.ws(switch | {"disabled_by": None})
    assert "jarvis-learning" in await house.ws({"type": "get_panels"})


async def double_click(page, control, *, between):
    """Click twice in one place, slowly enough for the page to change in between."""
    await control.hover()
    for count in (1, 2):
        await page.mouse.down(click_count=count)
        await page.mouse.up(click_count=count)
        await between()


async def test_a_double_click_is_one_and_the_picker_knows_aliases(house, empty, visitor):
    for name in ("zeppelin", "trombone", "volcano"):
        await house.say("anna", f"turn on the {name}")
    phone = {"viewport": {"width": 360, "height": 740}, "locale": "de"}
    page = await visitor.open("anna", f"{PANEL}/reports", **phone)
    await expect(page.locator("jarvis-learning-panel nav a[aria-current]")).to_be_in_viewport()
    fixes = await show(page, "fixes")
    dismiss = fixes.get_by_role("button", name="Verwerfen")
    await double_click(page, dismiss.first, between=lambda: expect(dismiss).to_have_count(2))
    await press(fixes, "Gerät wählen")
    assert (await house.ws({"type": "jarvis_learning/status/get"}))["waiting"]["fixes"] == 2
    await page.locator("dialog[open]").get_by_role("searchbox").fill("Küche")
    await expect(page.get_by_role("radio", name="Office")).to_have_count(0)
    await expect(page.get_by_role("radio", name="Kitchen plug")).to_be_visible()


async def test_repeats_and_replacements_are_said_and_can_be_undone(house, empty, visitor):
    page = await visitor.open("anna", f"{PANEL}/knowledge")
    view, dialog = page.locator("jarvis-learning-knowledge"), page.locator("dialog[open]")
    for told in ("Added.", "this text is there already"):
        await press(view, "Add")
        await dialog.locator("textarea").fill("The kitchen light flickers.")
        await confirm(page, "Save")
        await expect(page.get_by_text(told).last).to_be_visible()
    await press(row(view, "flickers"), "Edit")
    await dialog.locator("textarea").fill("The office light flickers.")
    await confirm(page, "Save")
    await expect(row(view, "flickers")).to_contain_text("Lights · Office")
    await press(row(view, "flickers"), "Disable")
    await press(view, "Disabled")
    await press(row(view, "flickers"), "Enable")
    await press(view, "All")

    async def choose(text):
        await press(view, "Upload")
        file = {"name": "gate.md", "mimeType": "text/markdown", "buffer": text.encode()}
        await dialog.locator("input[type=file]").set_input_files(file)

    for text in ("The bins go out on Monday.", "The bins go out on Friday."):
        await choose(text)
        await confirm(page, "Upload")
    await expect(page.get_by_text("The earlier gate.md was replaced").last).to_be_visible()
    await page.get_by_role("button", name="Undo").last.click()
    await expect(row(view, "The bins")).to_contain_text("Monday")

    await choose("The bins go out on Sunday.")
    await page.route("**/api/file_upload", lambda route: route.abort())
    await press(dialog, "Upload")
    await expect(dialog.get_by_role("alert")).to_contain_text("The connection was lost")
    held = asyncio.Queue()
    await page.route("**/api/file_upload", held.put)
    await press(dialog, "Upload")
    route = await held.get()
    async with page.expect_event("requestfailed"):
        await confirm(page, "Cancel")
    await expect(page.get_by_text("Cancelled.").last).to_be_visible()
    await route.abort()


async def test_a_rating_shows_what_is_there_and_becomes_a_lesson(house, empty, visitor):
    await house.call("record_exchange", text="When is the bin collected?", reply="On Tuesday.")
    page = await visitor.open("anna", f"{PANEL}/activity")
    dialog = page.locator("dialog[open]")
    await press(page, "Poor answer")
    await dialog.locator("textarea").fill("Stop talking so much")
    await confirm(page, "Send")
    await expect(page.get_by_text("Thank you, noted.").last).to_be_visible()
    await press(page, "Good answer")
    await expect(dialog.locator("textarea")).to_have_value("Stop talking so much")
    await confirm(page, "Cancel")
    feedback = await show(page, "feedback")
    await press(feedback, "Change category")
    await dialog.get_by_label("Category").select_option("outdated_data")
    await confirm(page, "Save")
    await expect(row(feedback, "Stop talking")).to_contain_text("Outdated")
    await press(feedback, "Add lesson")
    await dialog.locator("textarea").fill("It is collected on Thursday.")
    await confirm(page, "Save")
    assert "Thursday" in (await house.call("get_context", text="bin collected when?"))["prompt"]


async def test_blueprints_are_added_and_a_deleted_person_is_forgotten(house, empty, visitor):
    await house.ws({"type": "person/create", "name": "Dora"})
    await house.call("add_knowledge", text="I like tea", type="preference", person="person.dora")
    await house.ws({"type": "person/delete", "person_id": "dora"})
    page = await visitor.open("anna", PANEL)
    await press(page, "Add blueprints")
    await expect(page.get_by_role("link", name="Use one")).to_be_visible()
    listed = await house.ws({"type": "blueprint/list", "domain": "automation"})
    assert "metadata" in listed["jarvis_learning/weekly_report.yaml"]
    await press(page, "Forget all about dora")
    await confirm(page, "Forget")
    await expect(page.get_by_role("region", name="Deleted people")).to_have_count(0)
    assert await house.records("knowledge") == []


async def test_small_cards_fit_and_show_no_old_figures(house, history, visitor):
    cards = [
        {"type": f"custom:jarvis-learning-{name}-card", "grid_options": {"columns": 6, "rows": 4}}
        for name in ("summary", "rules")
    ]
    view = {"type": "sections", "sections": [{"type": "grid", "cards": cards}]}
    await dashboard(house, "small-cards", {"views": [view]})
    phone = {"viewport": {"width": 360, "height": 740}, "locale": "de"}
    page = await visitor.open("anna", "/small-cards/0", **phone)
    shown = page.locator("hui-view ha-card")
    await expect(shown).to_contain_text(["Erfolgsquote", "Haushalt"])
    for card in await shown.all():
        assert await card.evaluate("c => c.scrollWidth <= c.clientWidth && c.offsetHeight < 260")
    switch = {"type": "config_entries/disable", "entry_id": house.entry_id}
    await house.ws(switch | {"disabled_by": "user"})
    await expect(shown.get_by_role("alert")).to_have_count(2)
    await house.ws(switch | {"disabled_by": None})
    await expect(shown.first).to_contain_text("Erfolgsquote")


@pytest.mark.parametrize(
    ("domain", "config"),
    [
        ("automation", {"alias": "Saved", "triggers": [], "actions": []}),
        ("script", {"alias": "Saved", "sequence": []}),
        ("scene", {"name": "Saved", "entities": {}}),
    ],
)
async def test_what_the_demos_editors_save_is_loaded(house, domain, config):
    await house.rest("POST", f"/api/config/{domain}/config/saved", config)

    async def loaded():
        states = await house.ws({"type": "get_states"})
        return f"{domain}.saved" in [state["entity_id"] for state in states]

    assert await house.until(loaded)
