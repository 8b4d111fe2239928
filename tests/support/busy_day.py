"""A day on which every tracker learns something about Ben, and a little about Clara."""


async def correct(home, user, times=1):
    """Let someone correct the light to the bedroom."""
    for _ in range(times):
        await home.call("record_correction", user, action_type="set_light", to_area="bedroom")
        await home.wait(600)


async def busy_day(home):
    """Live through the day, until every window has closed."""
    await home.say("clara", "Turn on the desk lamp")
    await home.wait(200)
    for _ in range(4):
        await home.say("ben", "Turn on the floor lamp")
        await home.wait(20)
        await home.app("ben", "turn_off", "light.floor_lamp")
        await home.wait(200)
    await correct(home, "ben", times=3)
