"""Static abilities and lasting effects."""
