"""The configuration directory and the process of one Home Assistant."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
import json
import os
from pathlib import Path
import struct
import subprocess
import time
from typing import Any

from .ports import HOST
from .sim_house.plan import TIME_ZONE

HERE = Path(__file__).parent
STOP_SECONDS = 60
CONFIGURATION: dict[str, Any] = {
    "homeassistant": {
        "name": "Home",
        "time_zone": TIME_ZONE,
        "country": "DE",
        "unit_system": "metric",
    },
    "logger": {
        "default": "warning",
        "logs": {
            "custom_components.jarvis_learning": "info",
            # It logs a traceback when libturbojpeg is missing, and there is no camera here.
            "homeassistant.components.camera.img_util": "critical",
        },
    },
    "frontend": {},
    "conversation": {},
    "sim_house": {},
}
_EDITED_FILES = {"automation": "automations.yaml", "script": "scripts.yaml", "scene": "scenes.yaml"}
"""Where the frontend's editors save."""


@dataclass
class Instance:
    """One Home Assistant. It belongs to no event loop, so that several tests can share it."""

    directory: Path
    port: int
    python: Path
    env: Mapping[str, str]
    install_requirements: bool
    movable_clock: bool = False
    process: subprocess.Popen[bytes] | None = None
    seconds_ahead: float = 0

    @property
    def log(self) -> str:
        """Everything Home Assistant has printed, across restarts."""
        return (self.directory / "output.log").read_text(encoding="utf-8")

    @property
    def is_alive(self) -> bool:
        """Whether the process is there."""
        return self.process is not None and self.process.poll() is None

    def configure(self, config: Mapping[str, Any], integrations: Iterable[Path]) -> None:
        """Write a configuration that needs no onboarding, and link the custom integrations."""
        (self.directory / ".storage").mkdir(parents=True, exist_ok=True)
        (self.directory / "configuration.yaml").write_text(self._yaml({**CONFIGURATION, **config}))
        # Stored settings count as confirmed. Settings from YAML are a trial that reverts.
        http = {"server_host": [HOST], "server_port": self.port, "ip_ban_enabled": False}
        self._store("http", 1, http)
        self._store("onboarding", 4, {"done": ["user", "core_config", "analytics", "integration"]})
        (self.directory / "custom_components").mkdir(exist_ok=True)
        for source in (HERE / "sim_house", *integrations):
            (self.directory / "custom_components" / source.name).symlink_to(source.resolve())
        if self.movable_clock:
            self._clock.write_bytes(struct.pack("d", self.seconds_ahead))

    def move_clock(self, seconds: float) -> None:
        """Put the process's clocks forward. They stay ahead after a restart."""
        if not self.movable_clock or seconds < 0:
            raise ValueError("The clock moves only forward, and only with movable_clock=True")
        self.seconds_ahead += seconds
        with self._clock.open("r+b") as file:  # In place, because the process has it mapped.
            file.write(struct.pack("d", self.seconds_ahead))

    def launch(self) -> None:
        """Start the process without waiting for it."""
        movable = (HERE / "movable_clock.py", self._clock)
        script = movable if self.movable_clock else (HERE / "launcher.py",)
        command = [self.python, "-P", *script, "--config", self.directory]
        options = ["--log-no-color", *(() if self.install_requirements else ("--skip-pip",))]
        with (self.directory / "output.log").open("a") as output:
            self.process = subprocess.Popen(
                [*map(str, command), *options],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                cwd=self.directory,
                # Without cached bytecode, every start takes several times as long.
                env={**os.environ, "PYTHONDONTWRITEBYTECODE": "", **self.env},
                start_new_session=True,
            )

    async def terminate(self) -> None:
        """Shut down in good order, by force if that takes too long."""
        if self.process:
            self.process.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        while self.is_alive and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        self.kill()

    def kill(self) -> None:
        """End the process at once."""
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    @property
    def _clock(self) -> Path:
        return self.directory / "seconds_ahead"

    def _yaml(self, config: Mapping[str, Any]) -> str:
        """Return the configuration. A section that is left empty includes its editor's file."""
        sections = {key: json.dumps(value) for key, value in config.items()}
        for key, name in _EDITED_FILES.items():
            if config.get(key) == {}:
                (self.directory / name).touch()
                sections[key] = f"!include {name}"
        return "".join(f"{key}: {value}\n" for key, value in sections.items())

    def _store(self, key: str, version: int, data: dict[str, Any]) -> None:
        content = {"key": key, "version": version, "data": data}
        (self.directory / ".storage" / key).write_text(json.dumps(content))
