"""The Jarvis agent, which stands in front of another conversation agent."""

import logging
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .acting.agent import UNIQUE_ID, configured_agents
from .acting.agent.pipelines import async_hand_over_pipelines, async_take_back_pipelines
from .acting.agent.stand_in import async_stand_in, stored_agents, stored_primary
from .acting.safety import optional
from .const import AGENT_ID
from .coordinator import LearningConfigEntry, async_find_coordinator
from .entity import device_info

_LOGGER = logging.getLogger(__name__)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: LearningConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the agent."""
    async_add_entities([JarvisAgent(entry)])


class JarvisAgent(conversation.ConversationEntity):
    """Falls back and escapes loops. While the entry is not loaded, it only passes sentences on."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL
    _attr_unique_id = UNIQUE_ID

    def __init__(self, entry: LearningConfigEntry) -> None:
        """Take the same entity id in every language."""
        self.entity_id = AGENT_ID
        self._attr_device_info = device_info(entry)
        self._entry = entry

    @override
    async def async_added_to_hass(self) -> None:
        with optional("take its pipelines back"):
            await async_take_back_pipelines(self.hass, self.entity_id)

    @override
    async def async_will_remove_from_hass(self) -> None:
        if self.registry_entry and self.registry_entry.disabled:
            with optional("hand its pipelines over"):
                await async_hand_over_pipelines(self.hass, stored_primary(self.hass, self._entry))

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Every language is passed on, and the agents behind us may change at any time."""
        return MATCH_ALL

    @property
    @override
    def supports_streaming(self) -> bool:
        """Whether an agent behind us streams."""
        return any(getattr(agent, "supports_streaming", False) for agent in self._agents())

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Prepare the agents behind us. One that fails here gets its turn to fail properly."""
        for agent in self._agents():
            try:
                await agent.async_prepare(language)
            except Exception:
                _LOGGER.exception("Could not prepare an agent")

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        if coordinator := async_find_coordinator(self.hass):
            return await coordinator.router.async_answer(user_input, chat_log)
        return await async_stand_in(self.hass, self._entry, user_input, chat_log)

    def _agents(
        self,
    ) -> list[conversation.AbstractConversationAgent | conversation.ConversationEntity]:
        coordinator = async_find_coordinator(self.hass)
        ids = configured_agents(coordinator.env) if coordinator else stored_agents(self._entry)
        agents = (conversation.async_get_agent(self.hass, agent_id) for agent_id in ids)
        return [agent for agent in agents if agent is not None and agent is not self]
