"""The config flow's test of a Redis."""

from homeassistant.core import HomeAssistant

from .address import Address
from .ownership import Survey, async_survey, async_try_writing
from .protocol import async_make_client


async def async_probe(hass: HomeAssistant, address: Address, *, thorough: bool) -> Survey:
    """Return what the prefix holds, or raise `RedisProblemError`. Nothing is changed."""
    client = await async_make_client(hass, address)
    try:
        await client.async_connect()
        survey = await async_survey(client, address, thorough=thorough)
        await async_try_writing(client, address)
    finally:
        await client.async_disconnect()
    return survey
