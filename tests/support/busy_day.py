"""A day on which every tracker learns something about Ben, and a little about Clara."""

from contextlib import suppress
import re

from homeassistant.exceptions import ServiceValidationError

SAID = "zeppelin"
"""A word that only Ben says."""
NOTED = "marzipan"
"""A word that is only in what Ben asked to have remembered."""
BEN = re.compile(rf"(?<![a-z])ben(?![a-z])|{SAID}|{NOTED}", re.IGNORECASE)


def traces(pattern, content):
    """Return each place where a pattern is found, with its surroundings."""
    text = str(content)
    return [text[max(m.start() - 80, 0) : m.end() + 30] for m in re.finditer(pattern, text)][:5]


async def correct(home, user, times=1):
    """Let someone correct the light to the bedroom."""
    for _ in range(times):
        await home.call("record_correction", user, action_type="set_light", to_area="bedroom")
        await home.wait(600)


class _Patient:
    """A home whose people carry on when a service tells them that nothing may be recorded."""

    def __init__(self, home):
        self.say, self.app, self.wait, self._call = home.say, home.app, home.wait, home.call

    async def call(self, *args, **data):
        with suppress(ServiceValidationError):
            await self._call(*args, **data)


async def busy_day(home, *, refusals=False):
    """Live through the day, until every window has closed."""
    home = _Patient(home) if refusals else home
    await home.say("clara", "Turn on the desk lamp")
    await home.app("ben", "turn_off", "light.desk_lamp")
    await home.wait(200)
    await _work_devices(home)
    await _talk(home)
    await _give_feedback(home)
    await home.call("generate_report")
    await home.wait(4000)


async def _work_devices(home):
    for _ in range(4):
        await home.say("ben", "Turn on the floor lamp")
        await home.wait(20)
        await home.app("ben", "turn_off", "light.floor_lamp")
        await home.wait(200)
    await home.say("ben", "Turn on the floor lamp")
    await home.say("ben", f"No, the bedroom instead of the {SAID}")
    await home.wait(200)
    await correct(home, "ben", times=3)
    for _ in range(3):
        error = {"error_type": "service_unavailable", "action_type": "set_light"}
        await home.call("record_error", "ben", entity_id="light.floor_lamp", **error)


async def _talk(home):
    for _ in range(4):
        await home.say("ben", f"Turn on the {SAID}")
        await home.wait(5)
    for _ in range(4):
        exchange = {"text": f"Where is my {SAID}?", "reply": f"Which {SAID} do you mean?"}
        await home.call("record_exchange", "ben", conversation_id="hangar", **exchange)
        await home.wait(5)
    await home.call("report_loop", "ben")
    await home.call("request_notification", "ben", event_type="window_open")
    reaction = {"event_type": "window_open", "reaction": "dismissed"}
    await home.call("record_notification_feedback", "ben", **reaction)
    await home.wait(200)


async def _give_feedback(home):
    await home.call("add_knowledge", "ben", text=f"I like {NOTED} cake", type="preference")
    await home.call("add_knowledge", "ben", text=f"The {NOTED} is in the pantry")
    for text, rating, comment in (
        (f"How long is a {SAID}?", "up", None),
        (f"When does the {SAID} land?", "down", f"Wrong, the {SAID} lands at noon"),
    ):
        await home.call("record_exchange", "ben", text=text, reply=f"The {SAID} says eleven.")
        await home.call("submit_feedback", "ben", rating=rating, comment=comment)
        await home.wait(200)
    await home.call("triage_feedback")
    await home.call("sync_knowledge")
