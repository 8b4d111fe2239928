"""Fixtures for the tests of the project's files."""

from homeassistant.setup import async_setup_component
import pytest

from .files import DOMAIN


@pytest.fixture
async def registered_services(hass, enable_custom_integrations):
    """The integration's services by name. They are there before any config entry is."""
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, DOMAIN, {})
    return hass.services.async_services_for_domain(DOMAIN)
