"""Playing the games, in this process or in workers."""
