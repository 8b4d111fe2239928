"""Core's executor works on the cache of recognised sentences while we look into it."""

from homeassistant.components import conversation

from custom_components.jarvis_learning.observe.core_names import last_matches

LAMP = "turn on the desk lamp"


async def test_a_sentence_is_found_while_another_conversation_reorders_the_cache(home):
    await home.say("ben", LAMP)
    cache = conversation.async_get_agent(home.hass)._intent_cache.cache

    class Meanwhile:
        @property
        def text(self):
            cache.move_to_end(next(iter(cache)))

    cache[Meanwhile()] = None
    assert [match.intent.name for match in last_matches(home.hass, LAMP, "en", None)] == [
        "HassTurnOn"
    ]
