"""No secret in a URL is shown, and each comes back where its mark was left."""

import pytest

from custom_components.jarvis_learning.core.urls import hide_secrets, restore_secrets


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("http://jarvis:p@ss:w@host:11434/v1", "http://jarvis:#@host:11434/v1"),
        ("HTTPS://token@[::1]:11434", "HTTPS://#@[::1]:11434"),
        ("http://me@example.org:secret@host", "http://me@example.org:#@host"),
        ("http://[::1]:11434", "http://[::1]:11434"),
        ("redis://:secret@host/0", "redis://:#@host/0"),
        ("redis://user@host", "redis://user@host"),
        ("unix:///run/r.sock?password=a&db=1", "unix:///run/r.sock?password=#&db=1"),
        ("rediss://u:a@host?ssl_password=b", "rediss://u:#@host?ssl_password=#"),
    ],
)
def test_secrets_are_hidden_and_restored(url, shown):
    assert hide_secrets(url, "#") == shown
    assert restore_secrets(shown, url, "#") == url


def test_a_newly_typed_password_stands():
    assert restore_secrets("redis://:new@host", "redis://:old@host", "#") == "redis://:new@host"
