"""The values of less common nodes, by topic. Each module adds its own to `valuers`."""
