"""Reads and writes exports. What is in one is the business of `engine`."""

from .files import allowed_path, read_file, write_file
from .parsing import read_data

__all__ = ["allowed_path", "read_data", "read_file", "write_file"]
