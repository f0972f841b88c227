"""Cards from many sets."""
