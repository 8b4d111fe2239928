"""How far the adding of a file has come, and the way to stop it."""

from collections.abc import Callable, Iterable, Iterator

_READ_SHARE = 0.6


class Cancelled(BaseException):
    """Nobody wants the file any more. No library's `except Exception` may swallow this."""


class Progress:
    """Any thread may use it."""

    def __init__(self, send: Callable[[dict[str, float]], object] = lambda _event: None) -> None:
        """Tell `send` of each step."""
        self._send = send
        self._percent: int | None = None
        self._cancelled = False

    def cancel(self) -> None:
        """Stop the work at its next step, unless the file is being stored already."""
        self._cancelled = True

    def reading(self, fraction: float) -> None:
        """Hear how much of the file is read. This may be called very often."""
        self._check()
        if (percent := int(fraction * 100)) != self._percent:
            self._percent = percent
            self.report(fraction * _READ_SHARE)

    def watching[T](self, items: Iterable[T]) -> Iterator[T]:
        """Yield the items until the work is cancelled."""
        for item in items:
            self._check()
            yield item

    def commit(self, fraction: float) -> None:
        """Pass the last point at which the work can be cancelled."""
        self._check()
        self._send({"progress": fraction, "stored": True})

    def report(self, fraction: float) -> None:
        """Tell how much of the whole is done."""
        self._send({"progress": fraction})

    def _check(self) -> None:
        if self._cancelled:
            raise Cancelled
