"""What a tournament keeps in its folder."""
