"""Conversations that go round in circles."""
