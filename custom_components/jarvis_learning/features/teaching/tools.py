"""The tool with which a model teaches, forgets and explains, by the sentences that people use."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import llm
import voluptuous as vol

from ...acting.parts import ActingParts
from ...acting.request import Request, speech_of
from ...acting.teaching.planner import plan_teaching
from ...api.tools import WRITES, LearningTool, refusal, text_argument
from ...const import DOMAIN
from ...core.facts import Speaker
from ...language.folders import FALLBACK_LANGUAGE

_FORMS = (
    "Nothing changed. Say it like: always use 20 percent in the bedroom at night; in the kitchen"
    " the lights always means the bedroom; call the desk lamp the rocket; forget that; why."
)


class TeachTool(LearningTool[ActingParts]):
    """The person's own sentence holds at once; a model's wording of it awaits approval."""

    name = f"{DOMAIN}__teach"
    description = "Only for: 'always use 20% in the bedroom', 'call X Y', 'forget that', 'why'."
    parameters: Any = vol.Schema({vol.Required("sentence"): str})
    annotations = WRITES

    @override
    def has_use_for(self, speaker: Speaker) -> bool:
        env = self._runtime.env
        return env.may_record(speaker.person) and env.settings.correction_memory.enabled

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        observer, sentence = self._runtime.observer, text_argument(arguments, "sentence")
        turn = observer.current_turn()
        own = turn.text if turn and observer.is_persons(turn) else ""
        # A model may answer in the language of the description.
        by_models = [(sentence, spoken, True) for spoken in (language, FALLBACK_LANGUAGE)]
        ways = [(own, language, False), *by_models]
        for text, spoken, by_model in ways:
            request = self._request(speaker, text, spoken)
            if job := plan_teaching(request, by_model=by_model):
                speech = speech_of(await job.async_run())
                if turn and turn.agent_work:
                    turn.agent_work.about_learning = True
                else:
                    request.begin()
                return llm.ToolResult(data={"result": speech})
        return refusal(_FORMS)

    def _request(self, speaker: Speaker, text: str, language: str) -> Request:
        turn = self._runtime.observer.current_turn()
        given = conversation.ConversationInput(
            text=text,
            context=Context(user_id=speaker.user_id),
            conversation_id=turn.conversation_id if turn else None,
            device_id=speaker.device_id,
            satellite_id=None,
            language=language,
            agent_id=self.name,
        )
        chat_log = conversation.ChatLog(self._runtime.hass, given.conversation_id or self.name)
        request = Request(self._parts, given, chat_log, in_place=True)
        request.speaker = speaker
        return request
