"""Issues about the Jarvis agent: an agent that is gone, and a pipeline that bypasses it."""

from collections.abc import Iterator

from homeassistant.components import conversation
from homeassistant.core import CoreState

from ...api.repair_issues import Issue, IssueSource
from ...runtime import Runtime
from ..parts import ActingParts
from . import AGENTS, bypassing_pipelines, configured_agents


def _gone(runtime: Runtime, _parts: ActingParts) -> Iterator[Issue]:
    hass = runtime.hass
    if hass.state is CoreState.running:  # Until then an agent may be yet to load.
        for agent_id in configured_agents(runtime.env):
            if conversation.async_get_agent(hass, agent_id) is None:
                yield Issue(agent_id, {"agent": agent_id})


def _bypassing(runtime: Runtime, _parts: ActingParts) -> Iterator[Issue]:
    if runtime.env.settings.acting.enabled:  # Then rules reach local commands too.
        return
    for pipeline in bypassing_pipelines(runtime.hass):
        yield Issue(pipeline.id, {"pipeline": pipeline.name})


SOURCES = (
    IssueSource(translation_key="agent_gone", topics=frozenset({AGENTS}), find=_gone),
    IssueSource(translation_key="prefers_local", topics=frozenset({AGENTS}), find=_bypassing),
)
