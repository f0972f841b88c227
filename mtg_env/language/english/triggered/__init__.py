"""Triggered abilities and their events."""
