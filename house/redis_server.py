"""A real Redis on loopback that can be stopped and frozen."""

from pathlib import Path
import signal
import socket
import subprocess
import time
from typing import Self

from .ports import HOST, free_port

START_SECONDS = 30


class RedisServer:
    """One Redis or Valkey process. It keeps its port and its files across restarts."""

    def __init__(self, directory: Path, *options: str, program: str = "redis-server") -> None:
        """Describe a server; `options` are further arguments, such as "--requirepass", "x"."""
        self.directory = directory
        self.options = options
        self.program = program
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}/0"
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.kill9()

    def start(self) -> None:
        """Start, with what the last `stop` saved, and wait until it answers."""
        address = ("--bind", HOST, "--port", str(self.port))
        files = ("--dir", str(self.directory), "--logfile", "redis.log")
        self._process = subprocess.Popen([self.program, *address, *files, *self.options])
        for _ in range(START_SECONDS * 50):
            if self._answers():
                return
            if self._process.poll() is not None:
                break
            time.sleep(0.02)
        self.kill9()
        raise RuntimeError(f"Redis did not start; see {self.directory / 'redis.log'}")

    def stop(self) -> None:
        """Save the data and shut down, so that connections are refused."""
        self._end(signal.SIGTERM)

    def kill9(self) -> None:
        """End at once, losing what was not saved."""
        self._end(signal.SIGKILL)

    def wipe(self) -> None:
        """Restart with no data."""
        self.kill9()
        (self.directory / "dump.rdb").unlink(missing_ok=True)
        self.start()

    def freeze(self) -> None:
        """Keep accepting connections but answer nothing, until `thaw`."""
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        """Carry on after `freeze`."""
        self._signal(signal.SIGCONT)

    def _signal(self, number: signal.Signals) -> None:
        if self._process:
            self._process.send_signal(number)

    def _end(self, number: signal.Signals) -> None:
        self._signal(number)
        self.thaw()
        if self._process:
            self._process.wait()
            self._process = None

    def _answers(self) -> bool:
        try:
            with socket.create_connection((HOST, self.port), timeout=1) as connection:
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith((b"+PONG", b"-NOAUTH"))
        except OSError:
            return False
