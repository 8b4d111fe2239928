"""Disabling or deleting the integration leaves no repair issue and no old figure."""

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.coordinator import LearningCoordinator


def issues(home):
    return {key: one for (of, key), one in ir.async_get(home.hass).issues.items() if of == DOMAIN}


async def disable(home):
    manager = home.hass.config_entries
    await manager.async_set_disabled_by(home.entry.entry_id, ConfigEntryDisabler.USER)


async def delete(home):
    await home.hass.config_entries.async_remove(home.entry.entry_id)


@pytest.mark.parametrize("leave", [disable, delete])
async def test_issues_go_and_open_cards_ask_again(home, connect, leave):
    await home.rule("active", to_area="office")
    ben = await connect("ben")
    await ben("update/subscribe")
    assert issues(home)
    await leave(home)
    await home.hass.async_block_till_done()
    assert issues(home) == {}
    assert {"topics": ["loaded"]} in await ben.events()
    if leave is delete:
        await home.install()  # The fixture unloads an entry.


async def test_a_reload_keeps_what_was_ignored_and_a_failed_one_only_says_so(home, monkeypatch):
    await home.rule("active", to_area="office")
    (key,) = issues(home)
    ir.async_ignore_issue(home.hass, DOMAIN, key, True)
    await home.reload()
    assert issues(home)[key].dismissed_version
    monkeypatch.delattr(LearningCoordinator, "async_start")
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    assert set(issues(home)) == {"not_loaded"}
    await disable(home)
    assert issues(home) == {}
