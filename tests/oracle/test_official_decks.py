"""Published decks are playable from a card file, with no card built in for them."""

from mtg_env import Game
from mtg_env.card_files import card_pool
from mtg_env.decks.loading import load_deck


def test_every_official_deck_is_playable(shared):
    pool = card_pool(shared / "cards" / "corpus.json")
    paths = sorted((shared / "decks" / "official").glob("*.txt"))
    assert len(paths) == 33
    for path in paths:
        deck = load_deck(path, pool)
        assert Game([deck, deck], seed=1).decision is not None, path.name
