"""The options flow: a menu with one form for each section of the settings."""

from functools import partialmethod
from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import CONF_URL
from homeassistant.exceptions import ServiceValidationError

from .ai.probe import async_ollama_problem
from .const import DOMAIN
from .coordinator import LearningCoordinator, async_find_coordinator
from .core.urls import hide_secrets
from .settings import check_references, shown_settings, with_changes
from .settings.forms import as_form, form_schema, from_form
from .settings.sections import SECTIONS

_OLLAMA_URL = "ollama_url"


class LearningOptionsFlow(OptionsFlow):
    """Changes settings as `configure` does: checked alike, and in force at once."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the sections."""
        return self.async_show_menu(step_id="init", menu_options=list(SECTIONS))

    async def _async_step_section(
        self, section: str, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        if (coordinator := async_find_coordinator(self.hass)) is None:
            return self.async_abort(reason="not_loaded")
        present = shown_settings(coordinator.settings)[section]
        if user_input is None:
            return self._form(section, present, self._suggestions(section, present))
        try:
            await self._async_save(coordinator, section, from_form(section, user_input, present))
        except ServiceValidationError as err:
            return self._form(section, present, user_input, err)
        return self.async_create_entry(data=dict(self.config_entry.options))

    async_step_outcome_tracker = partialmethod(_async_step_section, "outcome_tracker")
    async_step_correction_memory = partialmethod(_async_step_section, "correction_memory")
    async_step_response_quality = partialmethod(_async_step_section, "response_quality")
    async_step_error_patterns = partialmethod(_async_step_section, "error_patterns")
    async_step_self_report = partialmethod(_async_step_section, "self_report")
    async_step_adaptive_thresholds = partialmethod(_async_step_section, "adaptive_thresholds")
    async_step_agent = partialmethod(_async_step_section, "agent")
    async_step_acting = partialmethod(_async_step_section, "acting")
    async_step_models = partialmethod(_async_step_section, "models")
    async_step_feedback = partialmethod(_async_step_section, "feedback")
    async_step_privacy = partialmethod(_async_step_section, "privacy")
    async_step_speakers = partialmethod(_async_step_section, "speakers")

    async def _async_save(
        self, coordinator: LearningCoordinator, section: str, changes: dict[str, Any]
    ) -> None:
        old = coordinator.options.present()
        if section == "models" and not coordinator.settings.models.ollama_url:
            url = self._ollama_url()
            if url and changes[_OLLAMA_URL] == hide_secrets(url):
                changes[_OLLAMA_URL] = url
        new = with_changes(old, {section: changes})
        check_references(self.hass, new, old)
        url = new.get("models", {}).get(_OLLAMA_URL)
        # A server that is known already may be asleep, and must block no other change.
        if url not in (None, coordinator.settings.models.ollama_url, self._ollama_url()):
            await self._async_check_server(url)
        await coordinator.options.async_save(new)

    async def _async_check_server(self, url: str) -> None:
        if problem := await async_ollama_problem(self.hass, url):
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key=problem,
                translation_placeholders={"setting": f"models.{_OLLAMA_URL}"},
            )

    def _form(
        self,
        section: str,
        present: dict[str, Any],
        suggested: dict[str, Any],
        error: ServiceValidationError | None = None,
    ) -> ConfigFlowResult:
        schema: Any = form_schema(self.hass, section, present)
        details = (error and error.translation_placeholders) or {}
        key = details.get("setting", "").partition(".")[2]
        field = key if key in SECTIONS[section] else "base"
        return self.async_show_form(
            step_id=section,
            data_schema=self.add_suggested_values_to_schema(schema, suggested),
            errors={field: str(error.translation_key)} if error else None,
            description_placeholders=details,
            last_step=True,
        )

    def _suggestions(self, section: str, present: dict[str, Any]) -> dict[str, Any]:
        suggested = as_form(section, present)
        if section == "models" and (url := self._ollama_url()):
            suggested.setdefault(_OLLAMA_URL, hide_secrets(url))
        return suggested

    def _ollama_url(self) -> str | None:
        """Return the server of an existing Ollama integration."""
        entries = self.hass.config_entries.async_entries("ollama", include_disabled=False)
        return next((entry.data[CONF_URL] for entry in entries if CONF_URL in entry.data), None)
