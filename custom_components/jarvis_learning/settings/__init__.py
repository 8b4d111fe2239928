"""Reads and checks settings, wherever they come from."""

from .document import read_document
from .options import settings_from_options, shown_settings, usable_options, with_changes
from .references import check_references, with_renames
from .sections import Options

__all__ = [
    "Options",
    "check_references",
    "read_document",
    "settings_from_options",
    "shown_settings",
    "usable_options",
    "with_changes",
    "with_renames",
]
