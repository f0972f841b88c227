"""Magic: The Gathering as a reinforcement-learning environment."""
