"""The agent that values its options by what their nodes do."""
