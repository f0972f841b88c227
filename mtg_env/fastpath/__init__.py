"""Passes over packed values: combat damage, state-based actions, and many games at once."""
