"""Agents that play mtg-env."""
