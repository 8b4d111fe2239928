"""The integration in an in-process Home Assistant, with the simulated house and three people."""

from datetime import timedelta

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.components import conversation, person
from homeassistant.core import Context
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.jarvis_learning.const import DOMAIN


class Home:
    """Anna is an administrator; Ben and Clara are members. None stands for no user."""

    def __init__(self, hass, devices, freezer):
        self.hass = hass
        self.devices = devices
        self.freezer = freezer
        self.entry = MockConfigEntry(domain=DOMAIN, title="Jarvis Learning")
        self.users = {}
        self.speakers = {}

    @property
    def coordinator(self):
        return self.entry.runtime_data

    @property
    def learner(self):
        return self.coordinator.learner

    async def set_up(self):
        hass = self.hass
        for domain in ("homeassistant", "conversation", "person"):
            assert await async_setup_component(hass, domain, {})
        for name, group in (
            ("anna", GROUP_ID_ADMIN),
            ("ben", GROUP_ID_USER),
            ("clara", GROUP_ID_USER),
        ):
            user = self.users[name] = await hass.auth.async_create_user(name, group_ids=[group])
            await person.async_create_person(hass, name.title(), user_id=user.id)
        owner = MockConfigEntry(domain="speakers")
        owner.add_to_hass(hass)
        registry = dr.async_get(hass)
        for area in ("living_room", "bedroom", "kitchen", "office"):
            device = registry.async_get_or_create(
                config_entry_id=owner.entry_id, identifiers={("speakers", area)}
            )
            registry.async_update_device(device.id, area_id=area)
            self.speakers[area] = device.id
        self.entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(self.entry.entry_id)
        await hass.async_block_till_done()

    def context(self, user):
        return Context(user_id=self.users[user].id if user else None)

    async def say(self, user, text, *, at=None, language="en", agent=None, conversation_id=None):
        """Say a sentence, at the speaker of an area if `at` names one. Returns the result."""
        result = await conversation.async_converse(
            self.hass,
            text,
            conversation_id,
            self.context(user),
            language=language,
            agent_id=agent,
            device_id=self.speakers.get(at),
        )
        await self.hass.async_block_till_done()
        return result

    async def call(self, service, user="anna", /, **data):
        """Call one of our services and return its response."""
        response = await self.hass.services.async_call(
            DOMAIN, service, data, blocking=True, context=self.context(user), return_response=True
        )
        await self.hass.async_block_till_done()
        return response

    async def records(self, kind, user="anna", **data):
        return (await self.call("list_records", user, kind=kind, **data))["items"]

    async def app(self, user, service, entity_id, **data):
        """Work a device from the app."""
        domain = entity_id.partition(".")[0]
        data["entity_id"] = entity_id
        await self.hass.services.async_call(domain, service, data, True, self.context(user))
        await self.hass.async_block_till_done()

    async def wall(self, entity_id, **changes):
        """Work a device by hand."""
        self.devices[entity_id].report(changes)
        await self.hass.async_block_till_done()

    async def wait(self, seconds):
        """Let time pass."""
        self.freezer.tick(timedelta(seconds=seconds))
        async_fire_time_changed(self.hass)
        await self.hass.async_block_till_done()

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.hass.async_block_till_done()
