"""The integration in an in-process Home Assistant, with the simulated house and three people."""

from contextlib import asynccontextmanager
from datetime import timedelta
from tempfile import TemporaryDirectory

import tests.support.plugin  # noqa: F401  # Makes the next imports work outside pytest.

# isort: split
from homeassistant import loader
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION
from homeassistant.core import Context
from homeassistant.helpers import frame
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_test_home_assistant,
)

from house.household import DOMAIN
from house.sim_house.furnishing import async_add_speakers, async_place
from house.sim_house.people import async_add_person
from house.sim_house.plan import PEOPLE

from .scripted_agent import ScriptedAgent


@asynccontextmanager
async def running_hass():
    """Yield what the fixture `hass` is to a test, for a benchmark."""
    with TemporaryDirectory() as folder:
        async with async_test_home_assistant(config_dir=folder) as hass:
            frame.async_setup(hass)
            hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
            try:
                yield hass
            finally:
                await hass.async_stop(force=True)


class Home:
    """Anna is an administrator; the others are members. None stands for no user."""

    def __init__(self, hass, devices, freezer=None):
        self.hass = hass
        self.devices = devices
        self.freezer = freezer
        self.entry = None
        self.users = {}
        self.speakers = {}

    @property
    def coordinator(self):
        return self.entry.runtime_data

    @property
    def learner(self):
        return self.coordinator.learner

    async def set_up(self):
        await self.move_in()
        await self.install()

    async def move_in(self, people=PEOPLE):
        """Add the people, and a speaker to every area."""
        for domain in ("homeassistant", "conversation", "person"):
            assert await async_setup_component(self.hass, domain, {})
        self.users = {name: await async_add_person(self.hass, name) for name in people}
        owner = MockConfigEntry(domain="speakers")
        owner.add_to_hass(self.hass)
        self.speakers = async_add_speakers(self.hass, owner)

    async def install(self, **entry):
        """Add the integration."""
        self.entry = MockConfigEntry(domain=DOMAIN, title="Jarvis Learning", **entry)
        self.entry.add_to_hass(self.hass)
        assert await self.start()

    async def stop(self):
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)

    async def start(self):
        loaded = await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()
        return loaded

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
        # 2026.10 does not announce a streamed reply's end, and no clock runs here to poll for it.
        if (MAJOR_VERSION, MINOR_VERSION) < (2026, 12) and hasattr(self.entry, "runtime_data"):
            self.coordinator.observer.settle()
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

    async def automation(self, service, entity_id, *, parent=None, **data):
        """Act as an automation does: announce the run, then call with its context."""
        context = Context(parent_id=parent)
        self.hass.bus.async_fire(
            "automation_triggered", {"entity_id": "automation.motion"}, context=context
        )
        data["entity_id"] = entity_id
        await self.hass.services.async_call(*service.split("."), data, True, context)
        await self.hass.async_block_till_done()

    def puppet(self, entity_id, state, *services, **attributes):
        """Add an entity whose services do nothing, so that the test makes every report."""
        self.hass.states.async_set(entity_id, state, attributes)
        for service in services:
            self.hass.services.async_register(entity_id.partition(".")[0], service, lambda _: None)

    async def report(self, entity_id, state, **attributes):
        self.hass.states.async_set(entity_id, state, attributes)
        await self.hass.async_block_till_done()

    def lit(self):
        """The lights that are on, with their brightness in percent."""
        return {
            state.object_id: round(state.attributes["brightness"] / 2.55)
            for state in self.hass.states.async_all("light")
            if state.state == "on"
        }

    def states(self):
        domains = {device.domain for device in self.devices.values()} | {"valve"}
        return {s.entity_id: (s.state, s.attributes) for s in self.hass.states.async_all(domains)}

    def value(self, entity_id, attribute=None):
        state = self.hass.states.get(entity_id)
        return state.attributes.get(attribute) if attribute else state.state

    def hide(self, entity_id):
        async_expose_entity(self.hass, "conversation", entity_id, False)

    async def add(self, device, area):
        self.devices[device.entity_id] = await async_place(self.hass, device, area)

    async def model(self, role, name="Model", api="assist"):
        model = await ScriptedAgent.add_to(self.hass, name, api, reply=None)
        await self.call("configure", settings={"agent": {role: model.entity_id}})
        return model

    async def rule(self, status="approved", action_type="set_light", **correction):
        """Learn a rule, Ben's unless `person` says otherwise, and return its id."""
        known = {rule["id"] for rule in await self.records("rules")}
        correction = {"person": "person.ben", "action_type": action_type, **correction}
        user = "anna" if correction["person"] else None
        for _ in range(2):
            await self.call("record_correction", user, **{k: v for k, v in correction.items() if v})
            await self.wait(1)
        (rule_id,) = {rule["id"] for rule in await self.records("rules")} - known
        await self.call("set_rule_status", rule_id=rule_id, status=status)
        return rule_id
