"""Loads a language when the house, a pipeline or a request first uses it."""

import asyncio
from collections.abc import Callable, Iterable
import logging

from homeassistant.core import HomeAssistant, callback

from ..core.signals import Signal
from ..language.folders import available_languages, base_language
from ..language.loaded import LOADED
from ..language.loading import load_languages

_LOGGER = logging.getLogger(__name__)


class LanguagesInUse:
    """Nobody's turn waits for a language: until it is there, it is one without word lists."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with the languages that are in memory."""
        self._hass = hass
        self._unused: set[str] = set()
        self._announced = list(LOADED.by_code)
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._added: Signal[[str]] = Signal()

    async def async_start(self, languages: Iterable[str]) -> None:
        """Find out which languages there are, and load these."""
        available = await self._hass.async_add_executor_job(available_languages)
        self._unused = set(available).difference(self._announced)
        await self.async_use(*languages)

    @property
    def is_loading(self) -> bool:
        """Whether a language is on its way."""
        return bool(self._loading)

    def has_words(self, language: str) -> bool:
        """Tell a language that is loaded or can be."""
        code = base_language(language)
        return code in self._announced or code in self._unused or code in self._loading

    @callback
    def for_each(self, action: Callable[[str], None]) -> Callable[[], None]:
        """Call with the code of each language, now and later, until the result is called."""
        for code in self._announced:
            action(code)
        return self._added.connect(action)

    @callback
    def use(self, *languages: str | None) -> None:
        """Have languages loaded, if we have words for them."""
        for code in self._unused.intersection(map(base_language, languages)):
            self._unused.remove(code)
            self._loading[code] = self._hass.async_create_task(
                self._async_load(code), f"load the language {code}", eager_start=False
            )

    async def async_use(self, *languages: str | None) -> None:
        """Do the same, and wait for all that are on their way."""
        self.use(*languages)
        if self._loading:
            await asyncio.wait(self._loading.values())

    async def _async_load(self, code: str) -> None:
        try:
            await self._hass.async_add_executor_job(load_languages, [code])
        except Exception:
            _LOGGER.exception("Could not load the language %s", code)
        else:
            self._announced.append(code)
            self._added.send(code)
        finally:
            del self._loading[code]
