"""A household with hidden habits that speaks, reacts and lives on, in any `home.Home`.

The learning benchmark and the demo's history both run it. It knows nothing of the integration.
"""
