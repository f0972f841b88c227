"""Who plays whom, with which seats and seeds."""
