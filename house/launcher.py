"""Runs Home Assistant with only what configuration.yaml names, and keeps it on loopback.

The default integrations, mDNS and source address detection use the network, and recovery mode
may bind every interface.
"""

import os
import signal
import sys
import threading
from typing import Any

import aiohttp
from homeassistant import __main__ as entry_point, bootstrap
from homeassistant.components.network import util
from homeassistant.core import HomeAssistant
from homeassistant.helpers import aiohttp_client

_set_up = bootstrap.async_from_config_dict


class _Resolver(aiohttp.ThreadedResolver):
    """Resolves names without mDNS."""

    real_close = aiohttp.ThreadedResolver.close


async def _set_up_unless_recovering(config: dict[str, Any], hass: HomeAssistant) -> Any:
    if hass.config.recovery_mode:
        sys.exit("Home Assistant went into recovery mode")
    return await _set_up(config, hass)


def _stop_with_parent() -> None:
    """Shut down when the parent's end of standard input closes, so that no process is orphaned."""
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    bootstrap.DEFAULT_INTEGRATIONS.clear()
    bootstrap.async_from_config_dict = _set_up_unless_recovering
    util.async_get_source_ip = lambda target_ip: "127.0.0.1"
    vars(aiohttp_client)["_async_make_resolver"] = lambda hass: _Resolver()
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    sys.exit(entry_point.main())
