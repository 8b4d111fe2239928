"""Records, tables, time and facts. It is free of Home Assistant."""
