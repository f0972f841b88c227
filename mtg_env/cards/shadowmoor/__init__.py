"""Morningtide, Shadowmoor and Eventide."""
