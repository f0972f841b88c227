"""What a game is at one moment, and the ways to read it. Nothing here plays a rule."""
