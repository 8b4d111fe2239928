"""Which of the frontend's texts a browser shows and fetches."""

import re

from playwright.async_api import expect
import pytest

from tests.support.browser import visiting

pytestmark = pytest.mark.browser

TEXTS = re.compile(r"/jarvis_learning/\w+/texts-(.+)-\w+\.js")


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False}


@pytest.fixture
async def visitor(house):
    async with visiting(house) as visitor:
        yield visitor


def fetched(visitor):
    return {found[1] for url in visitor.requests if (found := TEXTS.search(url))}


@pytest.mark.parametrize(
    ("locale", "heading", "code"),
    [("gsw", "Probier zuerst das", "de"), ("fi", "What to try first", "en")],
)
async def test_a_language_without_a_file_gets_the_nearest_or_english(
    visitor, locale, heading, code
):
    page = await visitor.open("anna", "/jarvis-learning", locale=locale)
    await expect(page.get_by_text(heading)).to_be_visible()
    assert {name for name in fetched(visitor) if "panel" in name} == {f"panel-{code}"}


async def test_a_card_fetches_its_own_texts_and_follows_the_language(house, visitor):
    config = {"views": [{"cards": [{"type": "custom:jarvis-learning-summary-card"}]}]}
    await house.ws({"type": "lovelace/dashboards/create", "url_path": "a-card", "title": "Card"})
    await house.ws({"type": "lovelace/config/save", "url_path": "a-card", "config": config})
    page = await visitor.open("ben", "/a-card/0", locale="de")
    card = page.locator("jarvis-learning-summary-card")
    await expect(card).to_contain_text("bei 0 bewerteten Aktionen")
    assert fetched(visitor) == {"shared-de"}
    await page.locator("home-assistant").evaluate(
        "app => app.dispatchEvent(new CustomEvent('hass-language-select', {detail: 'en'}))"
    )
    await expect(card).to_contain_text("of 0 judged actions")
    assert fetched(visitor) == {"shared-de", "shared-en"}
