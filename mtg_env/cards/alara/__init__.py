"""Shards of Alara, Conflux and Alara Reborn."""
