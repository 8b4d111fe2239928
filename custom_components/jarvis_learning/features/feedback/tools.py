"""The tool with which a model passes on feedback."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.helpers import llm
import voluptuous as vol

from ...api.tools import WRITES, LearningTool, refusal, text_argument
from ...const import DOMAIN
from ...core.facts import Speaker
from .engine import FeedbackSource
from .engine.records import rating_of
from .parts import FeedbackParts


class FeedbackTool(LearningTool[FeedbackParts]):
    """Rates the speaker's previous turn."""

    name = f"{DOMAIN}__give_feedback"
    description = "Log praise or criticism."
    parameters: Any = vol.Schema(
        {vol.Required("rating"): vol.In(["up", "down"]), vol.Optional("comment"): str}
    )
    annotations = WRITES

    @override
    def has_use_for(self, speaker: Speaker) -> bool:
        env = self._runtime.env
        return env.settings.feedback.enabled and env.may_record(speaker.person)

    @override
    async def _async_run(
        self, speaker: Speaker, arguments: Mapping[str, Any], language: str
    ) -> llm.ToolResult:
        if (rating := rating_of(arguments.get("rating"))) is None:
            return refusal("'rating' must be 'up' or 'down'.")
        tracker = self._parts.tracker
        with self._runtime.changing():
            turn, comment = tracker.turns.last(speaker), text_argument(arguments, "comment")
            feedback = tracker.submit(
                speaker.person, rating, comment, turn, source=FeedbackSource.TOOL
            )
        if feedback is None:
            return refusal("Feedback is off, so nothing was stored.")
        return llm.ToolResult(data={"result": "Stored."})
