"""Runs the simulated house until it is interrupted, for a person to try in a browser."""

import argparse
import asyncio
from contextlib import suppress
import signal
import sys

import homeassistant  # noqa: F401 - It must come before the integration, whose libraries it aliases.

from custom_components.jarvis_learning.learning.evidence import REACTION_SECONDS

from .client import HouseError, Json
from .history import OFFLINE_DEVICE, simulate
from .house import PIPELINES, House
from .lesson import LESSONS, UNKNOWN_NAME
from .ports import free_port

PASSWORD = "demo"
RESTART_EXIT_CODE = 100
# What a usual installation has and the frontend expects, short of what searches the network.
COMPONENTS = (
    "automation",
    "brands",
    "history",
    "logbook",
    "my",
    "recorder",
    "scene",
    "script",
    "usage_prediction",
)
# The call that imports the history is larger than the recorder takes.
_RECORDER = {"recorder": {"exclude": {"event_types": ["call_service"]}}}
CONFIG = PIPELINES | {name: {} for name in COMPONENTS} | _RECORDER
_INSTRUCTIONS = """
Home Assistant is running at {url}
Log in as anna (administrator), ben or clara. The password is {password}.

Open Jarvis Learning in the sidebar. Its four weeks of history are simulated.
Assist is Home Assistant's default agent, with no setting changed.
{lessons}

Switching back within {reaction_seconds} seconds shows as an undo. An approved rule stays.
"{unknown_name}" is not understood, until you press "Add alias" in the Fix-it inbox.

The log is {log}
Ctrl+C stops the demo and deletes its data."""


def instructions(house: House) -> str:
    """Return what the visitor is told."""
    return _INSTRUCTIONS.format(
        url=house.url,
        password=PASSWORD,
        lessons="\n\n".join(map(str, LESSONS)),
        reaction_seconds=REACTION_SECONDS,
        unknown_name=UNKNOWN_NAME,
        log=house.dir / "output.log",
    )


async def prepare(house: House) -> None:
    """Do everything that happens between the start and the first visitor."""
    await _add_passwords(house)
    await _add_german_assistant(house)
    await add_history(house)


async def add_history(house: House) -> None:
    """Give the house its four simulated weeks."""
    await house.set_available(OFFLINE_DEVICE, False)
    await house.call("import_data", data=await asyncio.to_thread(simulate, house.now))
    await house.call("analyze_thresholds")


async def _add_passwords(house: House) -> None:
    for name, user in house.users.items():
        login = {"user_id": user["id"], "username": name, "password": PASSWORD}
        await house.ws({"type": "config/auth_provider/homeassistant/create", **login})


async def _add_german_assistant(house: House) -> None:
    """Copy the assistant that Home Assistant comes with, which stays as it is."""
    english: Json = (await house.ws({"type": "assist_pipeline/pipeline/list"}))["pipelines"][0]
    del english["id"]
    german = {"name": "Deutsch", "language": "de", "conversation_language": "de"}
    await house.ws({"type": "assist_pipeline/pipeline/create", **english, **german})


async def _keep_running(house: House) -> None:
    """Wait for Home Assistant to end, and start it again when a visitor asked for a restart."""
    while process := house.instance.process:
        if process.poll() is None:
            await asyncio.sleep(0.5)
        elif process.returncode == RESTART_EXIT_CODE:
            await house.restart()
        elif process.returncode:
            raise HouseError(f"Home Assistant ended:\n{house.log}")
        else:
            return


async def run(port: int) -> None:
    """Start the house, say how to use it, and keep it running."""
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    print("Starting Home Assistant...", flush=True)
    async with House(port, llm=False, config=CONFIG) as house:
        await prepare(house)
        print(instructions(house), flush=True)
        await _keep_running(house)


def main() -> None:
    """Run the demo from the command line."""
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="a free one is used if it is taken")
    port = parser.parse_args().port
    if not 0 <= port <= 65535:
        parser.error("the port must be between 0 and 65535")
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(run(free_port(port)))
    except HouseError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
