"""Finds the blocks that are legal together (509.1b-d), as a matching of blockers to attackers."""
