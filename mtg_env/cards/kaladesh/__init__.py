"""Kaladesh."""
