"""One folder for each feature: its `engine`, and what connects that to Home Assistant.

For a small feature that is one module, `feature`. A larger one has a module for each kind of thing.
"""
