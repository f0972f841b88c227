"""Legions."""
