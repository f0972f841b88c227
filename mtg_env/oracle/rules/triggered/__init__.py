"""What abilities trigger on, now or later."""
