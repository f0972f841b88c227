"""The rules. Nothing here names a card."""
