"""One folder for each feature: its `engine`, and what connects that to Home Assistant."""
