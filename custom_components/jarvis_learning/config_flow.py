"""Adds the integration, and adds, changes or removes Redis."""

from collections.abc import Mapping
import secrets
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_REAUTH,
    SOURCE_USER,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlow,
)
from homeassistant.core import callback
from homeassistant.data_entry_flow import section
import voluptuous as vol

from .const import CONF_KEY_PREFIX, CONF_REDIS_URL, DEFAULT_KEY_PREFIX, DOMAIN, NAME
from .coordinator import async_find_coordinator
from .options_flow import LearningOptionsFlow
from .settings.redis_url import ASTERISKS, shown_url, with_password
from .storage.remote.address import CONF_LINK, Address
from .storage.remote.ownership import Survey
from .storage.remote.probe import async_probe
from .storage.remote.protocol import RedisProblemError

_FIELDS = vol.Schema({vol.Optional(CONF_REDIS_URL): str, vol.Optional(CONF_KEY_PREFIX): str})
_SIGN_IN_FIELDS = vol.Schema({vol.Required(CONF_REDIS_URL): str})
_SECTION = "redis"
_EXAMPLE = "redis://user:password@192.168.1.20:6379/0"


class _FoldedFields(vol.Schema):
    """Shows the fields in a section, and also takes them flat, as programs submit them."""

    @override
    def __call__(self, data: Any) -> Any:
        schema: Any = super().__call__ if _SECTION in data else _FIELDS
        return schema(data)


class LearningConfigFlow(ConfigFlow, domain=DOMAIN):
    """One form, which may be left empty. No form ever shows a password."""

    _typed_urls: tuple[str, ...] = ()
    """The URLs that were submitted, the last first. Asterisks may stand for their passwords."""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Return the flow for all other settings."""
        return LearningOptionsFlow()

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Say what happens next, with Redis folded away."""
        if user_input is None:
            return self._form("user", _FIELDS, {})
        typed = user_input.get(_SECTION, user_input)
        address = self._address(typed)
        if errors := await self._async_check(address):
            if _SECTION in user_input:  # The frontend shows no error at a field in a section.
                errors = {"base": next(iter(errors.values()))}
            return self._form("user", _FIELDS, typed, errors)
        return self.async_create_entry(title=NAME, data=_data(address))

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Add, change or remove Redis."""
        entry = self._get_reconfigure_entry()
        if user_input is None:
            return self._form("reconfigure", _FIELDS, entry.data)
        address = self._address(user_input)
        if errors := await self._async_check(address):
            return self._form("reconfigure", _FIELDS, user_input, errors)
        link = {CONF_LINK: secrets.token_hex(8)} if address else {}
        return self._finish(entry, _data(address) | link, "reconfigure_successful")

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Begin when Redis turns the password down."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the URL with the new password."""
        entry = self._get_reauth_entry()
        if user_input is None:
            return self._form("reauth_confirm", _SIGN_IN_FIELDS, entry.data)
        address = self._address({**entry.data, **user_input})
        errors = await self._async_check(address) if address else {CONF_REDIS_URL: "invalid_url"}
        if errors:
            return self._form("reauth_confirm", _SIGN_IN_FIELDS, user_input, errors)
        return self._finish(entry, {**entry.data, **_data(address)}, "reauth_successful")

    def _address(self, typed: Mapping[str, Any]) -> Address | None:
        stored = [entry.data.get(CONF_REDIS_URL, "") for entry in self._async_current_entries()]
        url = with_password(typed.get(CONF_REDIS_URL, "").strip(), [*self._typed_urls, *stored])
        self._typed_urls = (url, *self._typed_urls)
        return Address.of({**typed, CONF_REDIS_URL: url})

    async def _async_check(self, address: Address | None) -> dict[str, str]:
        if address is None:
            return {}
        if not address.has_valid_url:
            return {CONF_REDIS_URL: "invalid_url"}
        if ASTERISKS in address.url:
            return {CONF_REDIS_URL: "password_needed"}
        if not address.has_valid_prefix:
            return {CONF_KEY_PREFIX: "invalid_prefix"}
        is_reauth = self.source == SOURCE_REAUTH
        try:
            survey = await async_probe(self.hass, address, thorough=not is_reauth)
        except RedisProblemError as err:
            return {"base": err.problem.value}
        return {"base": "prefix_in_use"} if not is_reauth and self._would_mix(survey) else {}

    def _would_mix(self, survey: Survey) -> bool:
        """Tell whether both this home and another have data of their own."""
        if (coordinator := async_find_coordinator(self.hass)) is None:
            return False
        storage = coordinator.storage
        return storage.has_learned and survey.is_from_other_than(storage.installation)

    def _form(
        self,
        step_id: str,
        fields: Any,  # Home Assistant's releases name the schema's class differently.
        values: Mapping[str, Any],
        errors: dict[str, str] | None = None,
    ) -> ConfigFlowResult:
        shown = {
            CONF_KEY_PREFIX: values.get(CONF_KEY_PREFIX, DEFAULT_KEY_PREFIX),
            CONF_REDIS_URL: shown_url(values.get(CONF_REDIS_URL, "").strip()) or None,
        }
        fields = self.add_suggested_values_to_schema(fields, shown)
        if step_id == SOURCE_USER:
            folded = section(fields, {"collapsed": not errors})
            fields = _FoldedFields({vol.Optional(_SECTION): folded})
        return self.async_show_form(
            step_id=step_id,
            data_schema=fields,
            errors=errors,
            description_placeholders={"example": _EXAMPLE},
        )

    def _finish(self, entry: ConfigEntry, data: Mapping[str, Any], reason: str) -> ConfigFlowResult:
        # The entry's update listener applies options and reloads nothing.
        self.hass.config_entries.async_update_entry(entry, data=data)
        self.hass.config_entries.async_schedule_reload(entry.entry_id)
        return self.async_abort(reason=reason)


def _data(address: Address | None) -> dict[str, str]:
    return {CONF_REDIS_URL: address.url, CONF_KEY_PREFIX: address.prefix} if address else {}
