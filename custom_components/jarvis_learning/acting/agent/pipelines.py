"""Finds the voice pipelines that name the Jarvis agent and yet answer without it."""

from typing import TYPE_CHECKING, Any

from homeassistant.const import EVENT_COMPONENT_LOADED, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started

from ...const import DOMAIN
from ...runtime import Runtime
from .relay import AGENTS, configured_agents

if TYPE_CHECKING:  # The integration is optional, and importing it needs its audio libraries.
    from homeassistant.components.assist_pipeline import Pipeline
    from homeassistant.components.assist_pipeline.pipeline import PipelineStorageCollection

UNIQUE_ID = "agent"
_PIPELINES = "assist_pipeline"


def own_agent_id(hass: HomeAssistant) -> str | None:
    """Return the Jarvis agent's entity id, which a user may change."""
    return er.async_get(hass).async_get_entity_id(Platform.CONVERSATION, DOMAIN, UNIQUE_ID)


def bypassing_pipelines(hass: HomeAssistant) -> list[Pipeline]:
    """Return the pipelines in which the built-in agent takes commands before we see them."""
    own = own_agent_id(hass)
    pipelines = store.async_items() if (store := _store(hass)) else []
    return [p for p in pipelines if p.prefer_local_intents and p.conversation_engine == own]


@callback
def async_follow_pipelines(runtime: Runtime) -> None:
    """Publish the topic `AGENTS` whenever a pipeline or one of our agents changes."""
    hass, on_unload = runtime.hass, runtime.config_entry.async_on_unload

    @callback
    def publish(_cause: object) -> None:
        runtime.publish(AGENTS)

    async def async_publish(changes: object) -> None:
        publish(changes)

    @callback
    def follow_store(event: Event[Any] | None = None) -> None:
        if store := _store(hass):
            on_unload(store.async_add_change_set_listener(async_publish))
            publish(event)

    @callback
    def is_pipelines(data: Any) -> bool:
        return bool(data["component"] == _PIPELINES)

    @callback
    def is_our_agent(data: Any) -> bool:
        return data["entity_id"] in configured_agents(runtime.env)

    if _store(hass):
        follow_store()
    else:
        on_unload(hass.bus.async_listen(EVENT_COMPONENT_LOADED, follow_store, is_pipelines))
    on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, publish, is_our_agent))
    on_unload(async_at_started(hass, publish))


def _store(hass: HomeAssistant) -> PipelineStorageCollection | None:
    return getattr(hass.data.get(_PIPELINES), "pipeline_store", None)
