"""Agents that play mtg-env. An agent is anything with `act(view) -> int`."""

from mtg_agents.specs import make, names

__all__ = ["make", "names"]
