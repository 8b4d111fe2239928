"""Setting up, reloading and unloading."""

from homeassistant.config_entries import ConfigEntryState


async def test_loads_with_its_entities_and_reloads(home):
    await home.reload()
    assert home.entry.state is ConfigEntryState.LOADED
    assert home.hass.states.get("sensor.jarvis_learning_success_rate").state == "unknown"
    assert home.hass.states.get("sensor.jarvis_learning_ben_success_rate").state == "unknown"
    assert home.hass.states.get("switch.jarvis_learning_learning").state == "on"


def test_the_trackers_run_without_home_assistant(bench):
    bench.say("turn on the kitchen light", actions=(bench.action("light.kitchen_light"),))
    bench.wait(200)
    assert len(bench.learner.outcomes.results) == 1
