"""Tells whether an alias makes a failed sentence do what it asks for."""

from dataclasses import replace
import re

from homeassistant.helpers import entity_registry as er

from ...language.text import spoken_words
from ...runtime import Runtime
from .aliases import async_owners
from .engine import FailedRequest, Fix
from .engine.alias_check import does_as_asked
from .engine.candidates import alias_candidates
from .engine.suggestions import WORDINGS
from .recognition import Recognition, async_recognize

_ALIASES_TRIED = 8


class Goal:
    """The entity or area that failed words are to mean."""

    def __init__(self, runtime: Runtime, entity_id: str | None, area: str | None) -> None:
        """Aim at the entity, or else at the area."""
        self._hass = runtime.hass
        self._env = runtime.env
        self._entity_id = entity_id
        self._target = entity_id or area or ""

    @property
    def can_have_aliases(self) -> bool:
        """Whether the registries know the target."""
        return self._entity_id is None or self._entity_id in er.async_get(self._hass).entities

    def aliases(self, request: FailedRequest, found: Recognition) -> list[str]:
        """Return the possible aliases that nothing in the house answers to."""
        if not self.can_have_aliases:
            return []
        for_area = self._entity_id is None
        names = alias_candidates(request, found.unmatched, self._env, for_area=for_area)
        return [name for name in names if not async_owners(self._hass, name)][:_ALIASES_TRIED]

    def is_reached(self, found: Recognition) -> bool:
        """Tell whether the built-in agent goes to the target, whatever it does there."""
        if self._entity_id:
            return found.entity_ids == {self._entity_id}
        house = self._env.house
        areas = found.areas or {house.entity_area(entity) for entity in found.entity_ids}
        return areas == {self._target}

    def is_met(self, request: FailedRequest, found: Recognition) -> bool:
        """Tell whether it goes to the target with the sentence's intent and values."""
        return self.is_reached(found) and does_as_asked(
            request, found.parses, self._entity_id, self._env
        )

    async def async_would_work(self, fix: Fix) -> bool:
        """Try a row with the target's own name in the alias's place. This changes nothing."""
        if fix.name and (owners := async_owners(self._hass, fix.name)):
            return self._target in owners
        house = self._env.house
        own = house.entity_name(self._target) if self._entity_id else house.area_name(self._target)
        # A name that several share cannot stand in. Applying the fix will tell.
        stands_in = own is not None and async_owners(self._hass, own) == {self._target}
        for request in fix.examples[:WORDINGS]:
            aliases = self.aliases(request, await async_recognize(self._hass, request))
            if aliases and (not stands_in or (request.by_model and request.name)):
                return True
            for alias in aliases:
                reworded = replace(request, text=_swapped(request.text or "", alias, own or ""))
                if self.is_met(request, await async_recognize(self._hass, reworded)):
                    return True
        return False


def _swapped(text: str, words: str, name: str) -> str:
    pattern = r"\W*".join(map(re.escape, spoken_words(words)))
    # Some scripts have no space before a word.
    if re.search(at_a_word := rf"(?<!\w){pattern}", text, re.IGNORECASE):
        pattern = at_a_word
    return re.sub(pattern, lambda _: name, text, count=1, flags=re.IGNORECASE)
