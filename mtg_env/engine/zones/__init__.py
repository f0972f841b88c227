"""Moving objects between zones."""
