"""Tests that run side by side get ports of their own."""

import socket

from house import HOST, free_port, ports


def test_a_port_is_not_given_out_again_while_its_server_is_down(socket_enabled, monkeypatch):
    first = free_port()
    monkeypatch.setattr(ports, "_PORTS", [first] * 50 + list(range(first + 1, first + 51)))
    assert first not in [free_port() for _ in range(20)]


def test_the_preferred_port_is_used_only_if_it_is_free(socket_enabled):
    port = free_port()
    assert free_port(port) == port
    with socket.create_server((HOST, port)):
        assert free_port(port) != port
