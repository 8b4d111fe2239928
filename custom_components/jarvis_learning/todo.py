"""The backlog: faults and requests from feedback, without anyone's words."""

from typing import override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import LearningConfigEntry
from .entity import LearningEntity
from .exceptions import invalid
from .features.feedback.engine import FeedbackStatus

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: LearningConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the list."""
    async_add_entities([Backlog(entry.runtime_data, Platform.TODO, "backlog", {"feedback"})])


class Backlog(LearningEntity, TodoListEntity):
    """A configuration entity, so that it is not exposed to any model."""

    _attr_translation_key = "backlog"
    _attr_entity_category = EntityCategory.CONFIG
    _attr_supported_features = (
        TodoListEntityFeature.UPDATE_TODO_ITEM | TodoListEntityFeature.DELETE_TODO_ITEM
    )

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        return [
            TodoItem(
                uid=task.id,
                summary=task.summary,
                description=task.description,
                status=TodoItemStatus.COMPLETED if task.done else TodoItemStatus.NEEDS_ACTION,
            )
            for task in self.coordinator.learner.feedback.backlog.tasks(self.hass.config.language)
        ]

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        await self._async_require_admin()
        if any(old.uid == item.uid and old.summary != item.summary for old in self.todo_items):
            raise invalid("backlog_title_is_fixed")
        done = item.status == TodoItemStatus.COMPLETED
        status = FeedbackStatus.RESOLVED if done else FeedbackStatus.ACTIONABLE
        async with self.coordinator.storing() as learner:
            for feedback in learner.feedback.backlog.members().get(item.uid or "", ()):
                learner.feedback.set_status(feedback, status)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        await self._async_require_admin()
        async with self.coordinator.storing() as learner:
            groups = learner.feedback.backlog.members()
            learner.feedback.leave_backlog(item for uid in uids for item in groups.get(uid, ()))

    async def _async_require_admin(self) -> None:
        """Refuse members, since an item stands for other people's feedback."""
        if (context := self._context) and context.user_id:
            user = await self.hass.auth.async_get_user(context.user_id)
            if user is None or not user.is_admin:
                raise Unauthorized(context)
