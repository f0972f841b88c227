"""The less common queries, by topic. Each module adds its own to `state.evaluators`."""
