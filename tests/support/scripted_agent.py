"""A conversation agent that makes the service calls that a test hands it, as a model would."""

import asyncio

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL


class ScriptedAgent(conversation.ConversationEntity):
    """Asks for the Assist prompt, waits for `gate` if there is one, and makes its `calls`."""

    entity_id = "conversation.scripted"
    _attr_name = "Scripted"
    supported_languages = MATCH_ALL

    def __init__(self):
        self.calls = []
        self.api = "assist"
        self.prompt = ""
        self.gate: asyncio.Event | None = None
        self.acted = asyncio.Event()

    @classmethod
    async def add_to(cls, hass):
        agent = cls()
        await hass.data[conversation.DATA_COMPONENT].async_add_entities([agent])
        return agent

    async def _async_handle_message(self, user_input, chat_log):
        await chat_log.async_provide_llm_data(user_input.as_llm_context("scripted"), self.api)
        self.prompt = chat_log.content[0].content
        calls, self.calls = self.calls, []
        for service, entity_id, data in calls:
            domain, _, name = service.partition(".")
            data = {"entity_id": entity_id, **data}  # noqa: PLW2901
            await self.hass.services.async_call(domain, name, data, True, user_input.context)
        self.acted.set()
        if self.gate is not None:
            await self.gate.wait()
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content="Done.")
        )
        return conversation.async_get_result_from_chat_log(user_input, chat_log)
