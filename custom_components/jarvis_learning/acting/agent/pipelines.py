"""Follows the voice pipelines that name the Jarvis agent, and keeps them working without it."""

from typing import TYPE_CHECKING, Any

from homeassistant.const import EVENT_COMPONENT_LOADED, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store

from ...const import DOMAIN
from ...observe.core_names import PIPELINES, follow_pipelines
from ...runtime import Runtime
from ..parts import ActingParts
from .relay import AGENTS, configured_agents

if TYPE_CHECKING:  # The integration is optional, and importing it needs its audio libraries.
    from homeassistant.components.assist_pipeline import Pipeline

UNIQUE_ID = "agent"


def own_agent_id(hass: HomeAssistant) -> str | None:
    """Return the Jarvis agent's entity id, which a user may change."""
    return er.async_get(hass).async_get_entity_id(Platform.CONVERSATION, DOMAIN, UNIQUE_ID)


def all_pipelines(hass: HomeAssistant) -> list[Pipeline]:
    """Return the voice assistants."""
    if PIPELINES not in hass.config.components:
        return []
    from homeassistant.components.assist_pipeline import async_get_pipelines  # noqa: PLC0415

    return async_get_pipelines(hass)


def bypassing_pipelines(hass: HomeAssistant) -> list[Pipeline]:
    """Return the pipelines in which the built-in agent takes commands before we see them."""
    own, pipelines = own_agent_id(hass), all_pipelines(hass)
    return [p for p in pipelines if p.prefer_local_intents and p.conversation_engine == own]


async def async_hand_over_pipelines(hass: HomeAssistant, agent_id: str) -> None:
    """Give our pipelines to another agent. None of our code runs after the next restart."""
    own = own_agent_id(hass)
    if ours := [p for p in all_pipelines(hass) if p.conversation_engine == own]:
        await _handed_over(hass).async_save({pipeline.id: agent_id for pipeline in ours})
        for pipeline in ours:
            await _async_set_agent(hass, pipeline, agent_id)


async def async_take_back_pipelines(hass: HomeAssistant, own: str) -> None:
    """Take back the pipelines that were handed over, unless their agent was changed since."""
    if agents := await _handed_over(hass).async_load():
        for pipeline in all_pipelines(hass):
            if agents.get(pipeline.id) == pipeline.conversation_engine:
                await _async_set_agent(hass, pipeline, own)
        await async_forget_pipelines(hass)


async def async_forget_pipelines(hass: HomeAssistant) -> None:
    """Leave the pipelines that were handed over as they are for good."""
    await _handed_over(hass).async_remove()


@callback
def async_follow_pipelines(runtime: Runtime, _parts: ActingParts) -> None:
    """Publish the topic `AGENTS` whenever a pipeline or one of our agents changes."""
    hass, on_unload = runtime.hass, runtime.config_entry.async_on_unload

    @callback
    def publish(_cause: object) -> None:
        runtime.publish(AGENTS)

    async def async_publish(changes: object) -> None:
        publish(changes)

    @callback
    def follow_store(event: Event[Any] | None = None) -> None:
        on_unload(follow_pipelines(hass, async_publish))
        publish(event)

    @callback
    def is_pipelines(data: Any) -> bool:
        return bool(data["component"] == PIPELINES)

    @callback
    def is_our_agent(data: Any) -> bool:
        return data["entity_id"] in configured_agents(runtime.env)

    if PIPELINES in hass.config.components:
        follow_store()
    else:
        on_unload(hass.bus.async_listen(EVENT_COMPONENT_LOADED, follow_store, is_pipelines))
    on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, publish, is_our_agent))
    on_unload(async_at_started(hass, publish))


def _handed_over(hass: HomeAssistant) -> Store[dict[str, str]]:
    return Store(hass, 1, f"{DOMAIN}_pipelines")


async def _async_set_agent(hass: HomeAssistant, pipeline: Pipeline, agent_id: str) -> None:
    from homeassistant.components.assist_pipeline import async_update_pipeline  # noqa: PLC0415

    await async_update_pipeline(hass, pipeline, conversation_engine=agent_id)
