"""Listing and forgetting records of any kind."""
