"""A form keeps a mistyped URL, shows no password, and sends none to another server."""

from homeassistant.config_entries import SOURCE_RECONFIGURE
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.settings.redis_url import shown_url, with_password

STORED = "rediss://ha:horse@one:6379/0"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("one:6379", "one:6379"),
        ("redis://ha@one", "redis://ha@one"),
        ("unix:///run/redis@1.sock", "unix:///run/redis@1.sock"),
        ("redis://ha:ho/rse@one:port", "redis://ha:********@one:port"),
        ("redis//ha:horse@one", "redis//********@one"),
        ("redis:/:ho@rse@one", "redis:/:********@one"),
        ("ha:horse@one", "********@one"),
    ],
)
def test_what_was_typed_stays_without_its_password(typed, shown):
    assert shown_url(typed) == shown


@pytest.mark.parametrize(
    ("typed", "is_restored"),
    [
        ("rediss://ha:********@ONE/3", True),
        ("rediss://ha:********@two:6379/0", False),
        ("rediss://ha:********@one:6380/0", False),
        ("redis://ha:********@one:6379/0", False),
        ("rediss://ha:********@one:port/0", False),
    ],
)
def test_a_password_is_only_for_its_server(typed, is_restored):
    assert ("horse" in with_password(typed, [STORED])) is is_restored


async def test_the_form_keeps_its_field_and_asks_for_the_password_again(home):
    manager = home.hass.config_entries
    manager.async_update_entry(home.entry, data={"redis_url": "redis://:horse@127.0.0.1:1"})
    context = {"source": SOURCE_RECONFIGURE, "entry_id": home.entry.entry_id}
    form = await manager.flow.async_init(DOMAIN, context=context)
    for typed, error in (
        ("redis//127.0.0.1", "invalid_url"),
        ("redis://:********@127.0.0.1:2", "password_needed"),
    ):
        form = await manager.flow.async_configure(form["flow_id"], {"redis_url": typed})
        field = next(iter(form["data_schema"].schema))
        assert form["errors"] == {"redis_url": error}
        assert field.description["suggested_value"] == typed
