"""Continuous effects, and the faces of objects."""
