"""Tests of the project's files, rather than of what the integration does."""
