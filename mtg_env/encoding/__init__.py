"""A player's view of a game, as arrays and as text."""
