"""The panel, the cards and their WebSocket commands."""

from functools import partial
import hashlib
from pathlib import Path

from homeassistant.components import frontend, panel_custom, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, NAME
from ..runtime import Runtime
from .updates import async_relay_updates, async_tell_everything_changed, subscribe

PANEL_PATH = "jarvis-learning"

_BUNDLE = Path(__file__).with_name("bundle")
_BUNDLE_URL: HassKey[str] = HassKey(f"{DOMAIN}_bundle_url")


async def async_setup_frontend(hass: HomeAssistant) -> None:
    """Register what lasts as long as Home Assistant: the subscription and static files."""
    websocket_api.async_register_command(hass, subscribe)
    if frontend.DOMAIN in hass.config.components:
        # Browsers may keep the files for good, because another bundle has another address.
        url = f"/{DOMAIN}/{await hass.async_add_executor_job(_fingerprint)}"
        await hass.http.async_register_static_paths([StaticPathConfig(url, str(_BUNDLE))])
        hass.data[_BUNDLE_URL] = url
        frontend.add_extra_js_url(hass, f"{url}/card-loader.js")


async def async_show_panel(runtime: Runtime) -> None:
    """Show the panel until the config entry unloads."""
    hass, entry = runtime.hass, runtime.config_entry
    async_relay_updates(runtime)
    entry.async_on_unload(partial(_hide_panel_soon, hass, entry))
    if (url := hass.data.get(_BUNDLE_URL)) is None or frontend.async_panel_exists(hass, PANEL_PATH):
        return
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=PANEL_PATH,
        webcomponent_name="jarvis-learning-panel",
        sidebar_title=NAME,
        sidebar_icon="mdi:head-lightbulb-outline",
        module_url=f"{url}/panel.js",
    )


def _hide_panel_soon(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Leave the panel up during a reload, or whoever has it open is sent to another page."""

    async def hide() -> None:
        async with entry.setup_lock:  # A reload holds it until it is loaded again.
            if entry.state is not ConfigEntryState.LOADED:
                async_tell_everything_changed(hass)
                frontend.async_remove_panel(hass, PANEL_PATH, warn_if_unknown=False)

    hass.async_create_task(hide(), eager_start=False)


def _fingerprint() -> str:
    content = b"".join(path.read_bytes() for path in sorted(_BUNDLE.glob("*.js")))
    return hashlib.sha256(content).hexdigest()[:12]
