"""Addresses on loopback."""

from collections import deque
from contextlib import suppress
import os
import random
import socket

HOST = "127.0.0.1"
# Below the ports that the system hands out itself, so none is taken while its server is down.
_PORTS = range(20000, 32000)
_MOST_CLAIMS = 100
_claims: deque[int] = deque()


def free_port(preferred: int = 0) -> int:
    """Return a port that nothing listens on: the preferred one if it is free.

    Another process does not get the same one from here, even before a server listens on it.
    """
    if preferred:
        with suppress(OSError), socket.create_server((HOST, preferred)):
            return preferred
    for port in random.SystemRandom().sample(_PORTS, 100):
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            claim.bind((HOST, port))  # The UDP port of the same number serves as a lock.
            socket.create_server((HOST, port)).close()
            _claims.append(claim.detach())
            if len(_claims) > _MOST_CLAIMS:
                os.close(_claims.popleft())
            return port
    raise OSError(f"No port is free on {HOST}")
