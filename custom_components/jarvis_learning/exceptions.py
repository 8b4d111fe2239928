"""Errors with a translated message."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN

_LONGEST_VALUE = 200


def invalid(key: str, /, **values: object) -> ServiceValidationError:
    """Return the error for input that the caller can put right."""
    return ServiceValidationError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=_shown(values)
    )


def failed(key: str, /, **values: object) -> HomeAssistantError:
    """Return the error for something that went wrong on our side."""
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=_shown(values)
    )


def _shown(values: dict[str, object]) -> dict[str, str]:
    return {name: " ".join(str(value)[:_LONGEST_VALUE].split()) for name, value in values.items()}
