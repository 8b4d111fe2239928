"""What the Jarvis agent does around another agent."""

from .pipelines import UNIQUE_ID, async_follow_pipelines, bypassing_pipelines
from .relay import AGENTS, configured_agents
from .router import AgentRouter

__all__ = [
    "AGENTS",
    "UNIQUE_ID",
    "AgentRouter",
    "async_follow_pipelines",
    "bypassing_pipelines",
    "configured_agents",
]
