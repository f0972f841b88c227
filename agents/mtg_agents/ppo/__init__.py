"""The trained policy as an agent. It runs on NumPy; only training needs PyTorch."""

from mtg_agents.ppo.agent import PPOAgent

__all__ = ["PPOAgent"]
