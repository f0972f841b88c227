"""Replays: a game's answers, with a record of it that is read without the engine."""

from mtg_env.replay.replays import Replay, load_replay, record

__all__ = ["Replay", "load_replay", "record"]
