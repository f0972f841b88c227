"""The nodes that cards are made of."""
