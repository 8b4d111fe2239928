"""Services."""

from .base import Service

SERVICES: tuple[Service, ...] = ()
