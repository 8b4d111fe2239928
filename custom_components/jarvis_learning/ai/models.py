"""The models that the settings name."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
import logging
from typing import Any, overload

from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module

from ..core.settings import Settings
from . import task_entity
from .answers import ModelError, Schema, as_object, as_text
from .background import Background

_LOGGER = logging.getLogger(__name__)


class Models:
    """Each request gives None if there is no model, or it is slow, broken or answers nonsense.

    A timeout includes the time that a request is held back for a conversation.
    """

    def __init__(self, hass: HomeAssistant, settings: Callable[[], Settings]) -> None:
        """Connect to nothing yet."""
        self._hass = hass
        self._settings = settings
        self._background = Background()
        self._failing: set[str] = set()

    @property
    def can_generate(self) -> bool:
        """Whether a language model is set."""
        models = self._settings().models
        return bool(models.ai_task_entity or models.ollama_url)

    @property
    def can_embed(self) -> bool:
        """Whether an embedding model is set."""
        models = self._settings().models
        return bool(models.ollama_url and models.embedding_model)

    def set_conversing(self, conversing: bool) -> None:
        """Hear that the first live turn began, or the last one ended."""
        self._background.set_conversing(conversing)

    async def async_close(self) -> None:
        """Cancel every job."""
        await self._background.async_close()

    @overload
    async def async_generate(
        self, instructions: str, text: str, *, schema: None = None, timeout: float
    ) -> str | None: ...

    @overload
    async def async_generate(
        self, instructions: str, text: str, *, schema: Schema, timeout: float
    ) -> dict[str, Any] | None: ...

    async def async_generate(
        self, instructions: str, text: str, *, schema: Schema | None = None, timeout: float
    ) -> str | dict[str, Any] | None:
        """Return a text, or an object that fits the JSON Schema, without any reasoning."""
        if not self.can_generate:
            return None
        settings = self._settings()
        entity_id, url = settings.models.ai_task_entity, settings.models.ollama_url or ""
        model = entity_id or settings.self_report.model

        async def request() -> str | dict[str, Any]:
            if entity_id:
                answer = await task_entity.async_ask(self._hass, model, instructions, text, schema)
            else:
                server = await self._async_ollama()
                answer = await server.async_chat(self._hass, url, model, instructions, text, schema)
            return as_object(answer, schema) if schema else as_text(answer)

        return await self._async_try(model, request, timeout, urgent=False)

    async def async_embed(
        self, texts: Sequence[str], *, timeout: float, urgent: bool = False
    ) -> list[list[float]] | None:
        """Return a vector for each text. An urgent request runs during a conversation too."""
        models = self._settings().models
        url, model = models.ollama_url, models.embedding_model
        if not (url and model):
            return None

        async def request() -> list[list[float]]:
            server = await self._async_ollama()
            vectors: list[list[float]] = await server.async_embed(self._hass, url, model, texts)
            return vectors

        return await self._async_try(model, request, timeout, urgent=urgent) if texts else []

    async def _async_ollama(self) -> Any:
        # Others may be waiting for the same import, which a cancelled request must not end.
        return await asyncio.shield(async_import_module(self._hass, f"{__package__}.ollama_server"))

    async def _async_try[T](
        self,
        model: str,
        request: Callable[[], Coroutine[Any, Any, T]],
        timeout: float,
        *,
        urgent: bool,
    ) -> T | None:
        try:
            async with asyncio.timeout(timeout):
                result = await self._background.async_run(request, urgent=urgent)
        except Exception as err:  # noqa: BLE001 - An AI Task entity raises what its library does.
            self._log_failure(model, err, timeout)
            return None
        if model in self._failing:
            self._failing.remove(model)
            _LOGGER.info("The model %s answers again", model)
        return result

    def _log_failure(self, model: str, err: Exception, timeout: float) -> None:
        _LOGGER.debug("A request to %s failed", model, exc_info=err)
        if model in self._failing or self._background.closed:
            return
        self._failing.add(model)
        # Other errors may quote the request or the server's address.
        cause = str(err) if isinstance(err, ModelError) else type(err).__name__
        if isinstance(err, TimeoutError):
            cause = f"no answer within {timeout:g} seconds"
        _LOGGER.warning("Going on without the model %s: %s", model, cause)
