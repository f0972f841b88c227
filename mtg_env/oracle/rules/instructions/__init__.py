"""What is done once, to cards, permanents and players."""
