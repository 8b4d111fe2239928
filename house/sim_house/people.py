"""The people of the simulated house, each with a user and a token."""

from datetime import timedelta
import json
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.components import person
from homeassistant.core import HomeAssistant

PEOPLE = {"Anna": GROUP_ID_ADMIN, "Ben": GROUP_ID_USER, "Clara": GROUP_ID_USER}


async def async_add_people(hass: HomeAssistant) -> None:
    """On the first start, add the people and leave their ids and tokens in users.json."""
    if all(user.system_generated for user in await hass.auth.async_get_users()):
        users = {name.lower(): await _add(hass, name, group) for name, group in PEOPLE.items()}
        path = Path(hass.config.path("users.json"))
        await hass.async_add_executor_job(path.write_text, json.dumps(users))


async def _add(hass: HomeAssistant, name: str, group: str) -> dict[str, str]:
    user = await hass.auth.async_create_user(name, group_ids=[group])
    await person.async_create_person(hass, name, user_id=user.id)
    refresh_token = await hass.auth.async_create_refresh_token(
        user,
        client_name="Simulated house",
        token_type="long_lived_access_token",
        access_token_expiration=timedelta(days=365),
    )
    return {"id": user.id, "token": hass.auth.async_create_access_token(refresh_token)}
