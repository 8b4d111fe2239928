"""What the Jarvis agent does around another agent."""

from .conductor import Conductor
from .pipelines import UNIQUE_ID, async_follow_pipelines, bypassing_pipelines
from .relay import AGENTS, configured_agents

__all__ = [
    "AGENTS",
    "UNIQUE_ID",
    "Conductor",
    "async_follow_pipelines",
    "bypassing_pipelines",
    "configured_agents",
]
