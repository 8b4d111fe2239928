"""Repair issues for a private name of core that is gone, and for an agent that reads no prompt."""

from collections.abc import Iterator
from typing import Any

from homeassistant.const import EVENT_COMPONENT_LOADED, __version__
from homeassistant.core import callback
from homeassistant.helpers.start import async_at_started

from ...api.repair_issues import Issue, IssueSource
from ...learning.prompt_delivery import PromptDelivery
from ...observe.core_names import NAMES, Ability, missing, probe, works
from ...runtime import Runtime

_CORE_NAMES = "core_names"
_OPTIONAL = {name.component for name in NAMES}


@callback
def async_setup(runtime: Runtime, _delivery: PromptDelivery) -> None:
    """Probe again when an integration arrives that was not there to be looked at."""
    hass, on_unload = runtime.hass, runtime.config_entry.async_on_unload

    @callback
    def look_again(_cause: object) -> None:
        before = missing()
        probe(hass)
        if missing() != before:
            runtime.publish(_CORE_NAMES)

    @callback
    def is_optional(data: Any) -> bool:
        return data["component"] in _OPTIONAL

    on_unload(hass.bus.async_listen(EVENT_COMPONENT_LOADED, look_again, is_optional))
    on_unload(async_at_started(hass, look_again))


def _missing_names(runtime: Runtime, _delivery: PromptDelivery) -> Iterator[Issue]:
    if names := missing():
        say, language = runtime.env.phrases.say, runtime.house.language
        off = [say(f"abilities.{ability}", language) for ability in Ability if not works(ability)]
        # A new key brings an ignored issue back with the next release.
        yield Issue(__version__, {"features": off, "names": ", ".join(map(str, names))})


def _deaf_agents(runtime: Runtime, delivery: PromptDelivery) -> Iterator[Issue]:
    for agent_id in delivery.agents(asking_for_a_prompt=False):
        yield Issue(agent_id, {"agent": runtime.house.entity_name(agent_id) or agent_id})


SOURCES = (
    IssueSource(
        translation_key="core_name_missing", topics=frozenset({_CORE_NAMES}), find=_missing_names
    ),
    IssueSource(
        translation_key="prompt_not_read",
        topics=frozenset({"unreached_agents", "rules"}),
        find=_deaf_agents,
    ),
)
