"""Carries out approved phrases, and learns those that are taught by voice."""
