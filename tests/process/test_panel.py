"""The panel and the cards in Chromium, inside the real frontend, on the demo's house."""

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
    await press(his.locator("li").filter(has_text="Bedroom"), "Vergessen")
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
