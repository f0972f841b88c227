"""Costs, mana and activated abilities."""
