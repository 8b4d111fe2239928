"""Errors with a translated message."""

from collections.abc import Iterator
from contextlib import contextmanager

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN
from .learning.rules.book import APPROVED_A_PERSON, TooManyApprovedRules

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


@contextmanager
def refusing_surplus_approvals() -> Iterator[None]:
    """Say why a rule cannot be approved."""
    try:
        yield
    except TooManyApprovedRules as error:
        raise invalid("too_many_approved_rules", limit=APPROVED_A_PERSON) from error


def _shown(values: dict[str, object]) -> dict[str, str]:
    return {name: " ".join(str(value)[:_LONGEST_VALUE].split()) for name, value in values.items()}
