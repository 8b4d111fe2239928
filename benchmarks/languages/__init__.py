"""Corrections, follow-ups and household talk in each language that has word lists."""
