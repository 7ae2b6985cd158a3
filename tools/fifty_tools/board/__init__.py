"""Talking to an attached board."""
