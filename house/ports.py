"""Addresses on loopback."""

import socket

HOST = "127.0.0.1"


def free_port(preferred: int = 0) -> int:
    """Return a port that nothing listens on: the preferred one if it is free."""
    try:
        with socket.create_server((HOST, preferred)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        if not preferred:
            raise
        return free_port()
