"""What is known about each kind of device. It is free of Home Assistant."""
