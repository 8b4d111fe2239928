"""The weekly self-report."""
