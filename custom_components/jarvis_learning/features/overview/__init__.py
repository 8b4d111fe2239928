"""The figures of all trackers side by side."""
