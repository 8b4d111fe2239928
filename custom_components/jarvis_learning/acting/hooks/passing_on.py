"""Gets a claimed sentence that is not ours the answer that its own pipeline would have given."""

from homeassistant.components import conversation

from ..own_sentences import async_handle_locally
from ..request import Request


async def async_pass_on(
    request: Request, *, prefers_local: bool
) -> conversation.ConversationResult:
    """Ask the pipeline's agent, which must not see the trigger's unanswered tool call."""
    given, chat_log = request.given, request.chat_log
    trigger_call = chat_log.content[request.start :]
    del chat_log.content[request.start :]
    # A pipeline ends a stream of speech only where it asked the agent itself.
    listener, chat_log.delta_listener = chat_log.delta_listener, None
    try:
        result = await async_handle_locally(request, given.agent_id) if prefers_local else None
        return result or await conversation.async_converse(
            request.hass,
            given.text,
            chat_log.conversation_id,
            given.context,
            language=given.language,
            agent_id=given.agent_id,
            device_id=given.device_id,
            satellite_id=given.satellite_id,
            extra_system_prompt=given.extra_system_prompt,
        )
    finally:
        chat_log.delta_listener = listener
        last = chat_log.content[-1]
        if isinstance(last, conversation.AssistantContent) and not last.tool_calls:
            chat_log.content.pop()  # Core writes the reply after the trigger's result.
        chat_log.content.extend(trigger_call)
