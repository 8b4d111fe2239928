"""A household that talks to the Jarvis agent, and scripted agents to put behind it."""

import asyncio
from collections import deque

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import llm
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from house.sim_house.furnishing import async_place


class Model(conversation.ConversationEntity):
    """Streams its script: a text, an exception, a tool call, a job to run, or a list of these."""

    _attr_supports_streaming = True
    supported_languages = "*"

    def __init__(self, name, api):
        self._attr_name = name
        self._attr_supported_features = conversation.ConversationEntityFeature(bool(api))
        self.api = api
        self.script = deque()
        self.inputs = []
        self.histories = []

    @property
    def prompt(self):
        return self.histories[-1][0].content

    async def _async_handle_message(self, user_input, chat_log):
        await chat_log.async_provide_llm_data(
            user_input.as_llm_context("test"), self.api, None, user_input.extra_system_prompt
        )
        self.inputs.append(user_input)
        self.histories.append(list(chat_log.content))
        steps = self.script.popleft() if self.script else f"{self.name} {len(self.inputs)}."
        deltas = self._deltas(steps if isinstance(steps, list) else [steps])
        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, deltas):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)

    async def _deltas(self, steps):
        for step in steps:
            if isinstance(step, Exception):
                await asyncio.sleep(0)
                raise step
            if callable(step):
                await step()
            elif isinstance(step, str):
                yield {"role": "assistant", "content": step}
            else:
                yield {"role": "assistant"}
                yield {"tool_calls": [llm.ToolInput(*step)]}


class Talk:
    """Ben, unless someone else is named, in the kitchen and in one conversation."""

    def __init__(self, home):
        self.home = home
        self.hass = home.hass
        self.last = None
        self.defaults = {"at": "kitchen", "language": "en", "conversation_id": "talk"}

    async def __call__(self, text, user="ben", **options):
        options = self.defaults | options
        if options["conversation_id"] == "talk":
            options["conversation_id"] = f"talk-{user}"
        await self.home.wait(2)
        self.last = await self.home.say(user, text, agent=AGENT_ID, **options)
        return self.last.response.speech["plain"]["speech"]

    def lit(self):
        """The lights that are on, with their brightness in percent."""
        return {
            state.object_id: round(state.attributes["brightness"] / 2.55)
            for state in self.hass.states.async_all("light")
            if state.state == "on"
        }

    def states(self):
        domains = {device.domain for device in self.home.devices.values()} | {"valve"}
        return {s.entity_id: (s.state, s.attributes) for s in self.hass.states.async_all(domains)}

    def value(self, entity_id, attribute=None):
        state = self.hass.states.get(entity_id)
        return state.attributes.get(attribute) if attribute else state.state

    def hide(self, entity_id):
        async_expose_entity(self.hass, "conversation", entity_id, False)

    async def add(self, device, area):
        self.home.devices[device.entity_id] = await async_place(self.hass, device, area)

    async def model(self, role, name="Model", api="assist"):
        model = Model(name, api)
        await self.hass.data["conversation"].async_add_entities([model])
        await self.home.call("configure", settings={"agent": {role: model.entity_id}})
        return model

    async def rule(self, status="approved", action_type="set_light", **correction):
        """Learn a rule, Ben's unless `person` says otherwise, and return its id."""
        known = {rule["id"] for rule in await self.home.records("rules")}
        correction = {"person": "person.ben", "action_type": action_type, **correction}
        user = "anna" if correction["person"] else None
        for _ in range(2):
            await self.home.call(
                "record_correction", user, **{k: v for k, v in correction.items() if v}
            )
            await self.home.wait(1)
        (rule_id,) = {rule["id"] for rule in await self.home.records("rules")} - known
        await self.home.call("set_rule_status", rule_id=rule_id, status=status)
        return rule_id


@pytest.fixture
def talk(home):
    return Talk(home)
