"""Worker processes, for environments, tournaments and training."""
