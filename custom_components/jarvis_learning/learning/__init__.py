"""The records and the trackers: synchronous, in memory, and free of Home Assistant."""
