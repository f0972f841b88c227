"""Static abilities, and the effects that last."""
