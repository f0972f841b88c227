"""Adapters from tables of games to PettingZoo, Gymnasium and Stable-Baselines3."""
