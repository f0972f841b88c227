"""What happens to objects and players, how it is replaced, and what it triggers."""
