"""Chromium, logged in to the real frontend of a running house."""

from contextlib import asynccontextmanager
import shutil

from playwright.async_api import async_playwright, expect
import pytest

PANEL = "/jarvis-learning"

_PATIENCE_MILLISECONDS = 60_000
_OFFLINE = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome")


class Visitor:
    """Opens pages, and notes their requests and our own script errors."""

    def __init__(self, house, browser):
        self._house = house
        self._browser = browser
        self.requests = []
        self.errors = []

    async def open(self, user, path, **options):
        options = {"viewport": {"width": 1400, "height": 1000}, "locale": "en"} | options
        context = await self._browser.new_context(service_workers="block", **options)
        context.set_default_timeout(_PATIENCE_MILLISECONDS)
        await context.add_init_script(self._house.login_script(user))
        page = await context.new_page()
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", self._note_error)
        await page.goto(self._house.url + path)
        return page

    def _note_error(self, error):
        if "/jarvis_learning/" in (error.stack or ""):
            self.errors.append(error.stack)


async def press(place, name):
    await place.get_by_role("button", name=name, exact=True).first.click()


async def confirm(page, name):
    await press(page.locator("dialog[open]"), name)
    await expect(page.locator("jarvis-learning-panel dialog")).to_have_count(0)


def row(view, text):
    return view.locator("article").filter(has_text=text).first


@asynccontextmanager
async def visiting(house):
    """Yield a visitor. The visit fails on a script error or a request to another host."""
    if not (program := next(filter(None, map(shutil.which, _NAMES)), None)):
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=_PATIENCE_MILLISECONDS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        yield (visitor := Visitor(house, browser))
        await browser.close()
    assert visitor.errors == []
    assert visitor.requests
    assert [
        url for url in visitor.requests if not url.startswith((house.url, "blob:", "data:"))
    ] == []
