"""Config flow of the simulated house."""

from typing import Any, override

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .const import DOMAIN


class SimHouseFlow(ConfigFlow, domain=DOMAIN):
    """Creates the one entry that owns the speakers."""

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        satellites = "assist_satellite" in self.hass.config.components
        return self.async_create_entry(title="Simulated house", data={"satellites": satellites})
