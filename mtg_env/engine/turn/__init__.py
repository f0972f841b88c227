"""The course of a game: its opening, its steps, priority and state-based actions."""
