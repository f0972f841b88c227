"""What setup.py uses to compile the package. It is not installed. See docs/building.md."""
