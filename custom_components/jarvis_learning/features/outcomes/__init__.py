"""Outcomes and corrections, as services, sensors and the panel show them."""
