"""Ways to play cards, and limits on them."""
