"""A conversation agent that does what a test hands it, as a model would."""

import asyncio
from collections import deque

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.helpers import llm


class ScriptedAgent(conversation.ConversationEntity):
    """Asks for the prompt, makes its `calls`, waits for `gate` if there is one, and answers.

    An answer in `script` is a text, an exception, a job to run, a tool call (the end of the tool's
    name, and its arguments), or a list of these. After the script it calls its `tools` and gives
    its `reply`, or with no reply its name and the number of the turn.
    """

    _attr_supports_streaming = True
    supported_languages = MATCH_ALL

    def __init__(self, name="Scripted", api="assist", reply="Done."):
        self._attr_name = name
        self._attr_supported_features = conversation.ConversationEntityFeature(bool(api))
        self.api, self.reply = api, reply
        self.calls, self.tools, self.script = [], [], deque()
        self.inputs, self.histories = [], []
        self.gate: asyncio.Event | None = None
        self.acted = asyncio.Event()

    @classmethod
    async def add_to(cls, hass, *args, **options):
        agent = cls(*args, **options)
        await hass.data[conversation.DATA_COMPONENT].async_add_entities([agent])
        return agent

    @property
    def prompt(self):
        return self.histories[-1][0].content

    async def _async_handle_message(self, user_input, chat_log):
        await chat_log.async_provide_llm_data(
            user_input.as_llm_context("test"), self.api, None, user_input.extra_system_prompt
        )
        self.inputs.append(user_input)
        self.histories.append(list(chat_log.content))
        calls, self.calls = self.calls, []
        for service, entity_id, data in calls:
            await self.hass.services.async_call(
                *service.split("."), {"entity_id": entity_id, **data}, True, user_input.context
            )
        self.acted.set()
        if self.gate is not None:
            await self.gate.wait()
        reply = f"{self.name} {len(self.inputs)}." if self.reply is None else self.reply
        steps = self.script.popleft() if self.script else [*self.tools, reply]
        deltas = _deltas(steps if isinstance(steps, list) else [steps], chat_log.llm_api)
        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, deltas):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)


async def _deltas(steps, api):
    for step in steps:
        if isinstance(step, Exception):
            await asyncio.sleep(0)
            raise step
        if callable(step):
            await step()
        elif isinstance(step, str):
            yield {"role": "assistant", "content": step}
        else:
            ending, arguments = step
            names = (tool.name for tool in (api.tools if api else ()) if tool.name.endswith(ending))
            yield {"role": "assistant"}
            yield {"tool_calls": [llm.ToolInput(next(names, ending), dict(arguments))]}
