"""Decks whose results follow from the rules, and short ways to run tournaments of them."""

import csv
import io

from mtg_env.decks import Deck
from mtg_env.tournament import games_csv, run_tournament

FIRST = "user_agents:First"


def forests(*counts):
    """With only lands, whoever first draws from an empty library loses (704.5b)."""
    return [Deck({"Forest": count}, name=f"f{count}") for count in counts]


def play(decks, games, agents=(FIRST,), **settings):
    return run_tournament(decks, agents, games=games, **{"workers": 0, **settings})


def endings(record):
    return tuple(record.counts().values())


def saved_games(folder):
    """A dict for each side of each game."""
    return list(csv.DictReader(io.StringIO("".join(games_csv(folder)))))


def save_policy(folder, scale):
    """The bundled policy, with its weights scaled, as `mtg-env train` would save it."""
    from mtg_agents.ppo import checkpoint

    weights = {name: each * scale for name, each in checkpoint.load_policy(None)[1].items()}
    folder.mkdir(exist_ok=True)
    checkpoint.save(folder / "policy.json", {}, weights)
