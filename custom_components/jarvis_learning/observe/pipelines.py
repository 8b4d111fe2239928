"""Finds the request of a pipeline, which may answer without asking any agent."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from .core_names import pipeline_runs


def pipeline_request(
    hass: HomeAssistant, conversation_id: str | None, text: str
) -> Mapping[str, Any] | None:
    """Return the language, device and satellite of the pipeline that is handling a sentence.

    Only the events that a run keeps for its debug view tell them.
    """
    for runs in pipeline_runs(hass).values():
        for run in reversed(list(runs.values())):
            if run.events and (event := run.events[-1]).type == "intent-start":
                request: Mapping[str, Any] = event.data or {}
                asked = request.get("conversation_id"), request.get("intent_input")
                if asked == (conversation_id, text):
                    return request
    return None
