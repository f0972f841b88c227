"""New Phyrexia."""
