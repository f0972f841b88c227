"""Records, ratings and their intervals."""
