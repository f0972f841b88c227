"""What a spell or ability tells a player to do."""
