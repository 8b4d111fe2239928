"""Tells a conversation that the house began from one that a person began."""

from homeassistant.components.conversation.chat_log import ChatLog


def was_prompted(chat_log: ChatLog | None, end: int) -> bool:
    """Tell whether the house spoke first, and no person has spoken before this place in the log.

    `assist_satellite.start_conversation` leaves its message so, in a new chat log.
    """
    roles = {content.role for content in chat_log.content[:end]} if chat_log else set()
    return "assistant" in roles and "user" not in roles
