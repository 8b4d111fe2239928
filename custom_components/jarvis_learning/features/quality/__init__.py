"""Response quality."""
