"""How cards are cast and played, and what is done before a game."""
