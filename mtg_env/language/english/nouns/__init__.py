"""Descriptions of objects and players, targets, and references to them."""
