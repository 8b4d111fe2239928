"""The people of the simulated house, each with a user and a token."""

from datetime import timedelta
import json
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.auth.models import User
from homeassistant.components import person
from homeassistant.core import HomeAssistant

from .plan import ADMIN, PEOPLE


async def async_add_people(hass: HomeAssistant) -> None:
    """On the first start, add the people and leave their ids and tokens in users.json."""
    if all(user.system_generated for user in await hass.auth.async_get_users()):
        users = {name: await _add(hass, name) for name in PEOPLE}
        path = Path(hass.config.path("users.json"))
        await hass.async_add_executor_job(path.write_text, json.dumps(users))


async def async_add_person(hass: HomeAssistant, name: str) -> User:
    """Add a person, and return their user."""
    group = GROUP_ID_ADMIN if name == ADMIN else GROUP_ID_USER
    user = await hass.auth.async_create_user(name.title(), group_ids=[group])
    await person.async_create_person(hass, name.title(), user_id=user.id)
    return user


async def _add(hass: HomeAssistant, name: str) -> dict[str, str]:
    user = await async_add_person(hass, name)
    refresh_token = await hass.auth.async_create_refresh_token(
        user,
        client_name="Simulated house",
        token_type="long_lived_access_token",
        access_token_expiration=timedelta(days=365),
    )
    return {"id": user.id, "token": hass.auth.async_create_access_token(refresh_token)}
