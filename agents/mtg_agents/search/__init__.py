"""The agent that searches sampled games."""
