"""Shorthand for rating a turn, and for the backlog."""

QUESTION = "When are the bins collected?"
BACKLOG = "todo.jarvis_learning_backlog"


async def rate(home, user, comment=None, rating="down", text=QUESTION, reply="On Monday."):
    await home.call("get_context", user, text=text)
    await home.call("record_exchange", user, text=text, reply=reply)
    feedback_id = (await home.call("submit_feedback", user, rating=rating, comment=comment))["id"]
    return (await home.call("triage_feedback", id=feedback_id))["items"][0]


async def todo(home, service, user="anna", **data):
    response = await home.hass.services.async_call(
        "todo",
        service,
        {"entity_id": BACKLOG, **data},
        blocking=True,
        context=home.context(user),
        return_response=service == "get_items",
    )
    return response and response[BACKLOG]["items"]
