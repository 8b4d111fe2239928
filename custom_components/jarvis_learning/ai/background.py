"""Runs model requests so that a conversation never queues behind them."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from .answers import ModelError


class Background:
    """Cancels its requests when someone speaks, and starts them again afterwards."""

    def __init__(self) -> None:
        """Start with nobody speaking."""
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._running: dict[asyncio.Task[Any], bool] = {}
        self.closed = False

    def set_conversing(self, conversing: bool) -> None:
        """Hold every request that is not urgent, or let them go on."""
        if not conversing or self.closed:
            self._quiet.set()
            return
        self._quiet.clear()
        for task, urgent in self._running.items():
            if not urgent:
                task.cancel()

    async def async_run[T](
        self, request: Callable[[], Coroutine[Any, Any, T]], *, urgent: bool
    ) -> T:
        """Return the result of the first attempt that no conversation interrupts."""
        while not self.closed:
            if not (urgent or self._quiet.is_set()):
                await self._quiet.wait()
                continue
            # An empty context keeps the request out of the chat log of whoever asked for it.
            task = asyncio.create_task(request(), name="jarvis_learning model", context=Context())
            self._running[task] = urgent
            task.add_done_callback(self._finish)
            try:
                await asyncio.wait([task])
            finally:
                task.cancel()
            if not task.cancelled():
                return task.result()
        raise ModelError("the integration is stopping")

    async def async_close(self) -> None:
        """Cancel every request, and take no new one."""
        self.closed = True
        self._quiet.set()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finish(self, task: asyncio.Task[Any]) -> None:
        del self._running[task]
        if not task.cancelled():
            task.exception()  # Its caller may have timed out in the same moment.
