"""Notes, manuals and their search."""
