"""Whether a cost can be paid, and paying it."""
