"""The four ways to set up a voice assistant, each as a real pipeline in the home."""

import time

from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import PipelineStage
from homeassistant.helpers import chat_session
from homeassistant.setup import async_setup_component
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from tests.support.scripted_agent import ScriptedAgent

SET_UPS = ("built-in", "model", "model, local first", "jarvis")
IN_PLACE = SET_UPS[:3]


class Assistant:
    """Speaks through a pipeline, by default at the kitchen's device and with no user."""

    def __init__(self, home, set_up):
        self.home, self.hass, self.set_up = home, home.hass, set_up
        self.model, self.pipelines, self.conversations, self.events = None, {}, {}, []
        self.replied_at = 0.0

    async def start(self):
        assert await async_setup_component(self.hass, "assist_pipeline", {})
        agent = AGENT_ID if self.set_up == "jarvis" else "conversation.home_assistant"
        if self.set_up.startswith("model"):
            self.model = await ScriptedAgent.add_to(self.hass, "Model")
            agent = self.model.entity_id
        store = self.hass.data["assist_pipeline"].pipeline_store
        unused = ("stt_engine", "stt_language", "tts_engine", "tts_language", "tts_voice")
        for language in ("en", "de"):
            self.pipelines[language] = await store.async_create_item(
                dict.fromkeys((*unused, "wake_word_entity", "wake_word_id"))
                | dict.fromkeys(("name", "language", "conversation_language"), language)
                | {"conversation_engine": agent, "prefer_local_intents": "local" in self.set_up}
            )
        return self

    async def __call__(self, text, *calls, user=None, at="kitchen", language="en", pause=2):
        """Return the reply. A model that is asked makes these tool calls."""
        if pause:
            await self.home.wait(pause)
        if self.model and calls:
            self.model.script.clear()
            self.model.script.append([*calls, "Done."])
        context, events, key = self.home.context(user), [], (user, at, language)

        def note(event):
            events.append(event)
            if event.type == "intent-end":
                self.replied_at = time.process_time()

        knows_users = hasattr(chat_session.ChatSession, "user_id")
        owner = {"context": context} if knows_users else {}
        with chat_session.async_get_chat_session(
            self.hass, self.conversations.get(key), **owner
        ) as session:
            self.conversations[key] = session.conversation_id
            run = assist_pipeline.PipelineRun(
                self.hass,
                context=context,
                pipeline=self.pipelines[language],
                start_stage=PipelineStage.INTENT,
                end_stage=PipelineStage.INTENT,
                event_callback=note,
            )
            given = assist_pipeline.PipelineInput(
                run=run, session=session, intent_input=text, device_id=self.home.speakers.get(at)
            )
            await given.validate()
            await self.hass.async_create_task(given.execute())
        if pause:
            await self.hass.async_block_till_done()
        if self.model:
            self.model.script.clear()
        self.events = events
        (end,) = (event for event in events if event.type in ("intent-end", "error"))
        if end.type == "error":
            return end.data["code"]
        speech = end.data["intent_output"]["response"]["speech"]
        return speech["plain"]["speech"] if speech else ""


@pytest.fixture(params=IN_PLACE)
async def assistant(request, home):
    """Each set-up that is not ours. Parametrize it indirectly for others."""
    return await Assistant(home, request.param).start()
