"""Costs, mana and activation."""
