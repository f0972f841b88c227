"""Plays a scenario's script."""
