"""The card language: immutable nodes, the words that build them, and their English."""
