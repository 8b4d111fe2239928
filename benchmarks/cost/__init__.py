"""What the integration costs, as ratios to a Home Assistant without it."""
