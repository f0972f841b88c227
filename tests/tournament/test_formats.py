"""What is written for other programs keeps the form of its version."""

import json
from pathlib import Path

import pytest
from lab import FIRST, forests

from mtg_env import Deck
from mtg_env.tournament import compare_decks, games_csv, load_results, to_csv, to_json, tune_deck

HERE = Path(__file__).parent
DATABASE = HERE / "results-v1.db"


def form(value):
    """Its keys and types."""
    if isinstance(value, dict):
        return {key: form(each) for key, each in value.items()}
    return list(map(form, value)) if isinstance(value, list) else type(value).__name__


def stored(name, version=2):
    document = json.loads((HERE / f"{name}-v{version}.json").read_text("utf-8"))
    assert document["version"] == version
    return document


def keeps(new, old):
    """Whether every key of the old is in the new, with its type. A list may be shorter."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], each) for key, each in old.items())
    return all(map(keeps, new, old)) if isinstance(old, list) else type(new) is type(old)


@pytest.mark.parametrize("name", ["comparison", "tuning", "results"])
def test_version_2_has_every_key_of_version_1(name):
    old = stored(name, 1)
    if name == "results":  # Its field no longer has standings.
        old["standings"] = [each for each in old["standings"] if each["place"] == 0]
    assert keeps(stored(name), old)


def test_results():
    assert form(json.loads(to_json(load_results(DATABASE)))) == form(stored("results"))


def test_a_comparison():
    settings = {"agent": FIRST, "games": 20, "workers": 0}
    comparison = compare_decks(*forests(10, 7), forests(8), **settings)
    assert form(comparison.data()) == form(stored("comparison"))


def test_a_tuning():
    # With nothing to cast it runs out of cards first, and with the Cubs it wins before that.
    deck = Deck({"Forest": 12, "Island": 8}, name="lands", sideboard={"Longtusk Cub": 4})
    settings = {"copies": 4, "keep": ["Forest"], "games": 20, "workers": 0}
    tuning = tune_deck(deck, field=forests(40), **settings)
    assert form(tuning.data()) == form(stored("tuning"))


@pytest.mark.parametrize("table", ["games", "pairings", "standings", "cards"])
def test_the_columns_of_a_table(table):
    text = (
        "".join(games_csv(DATABASE)) if table == "games" else to_csv(load_results(DATABASE), table)
    )
    assert text.splitlines()[0].split(",") == stored("columns")[table]
    assert text.startswith(",".join(stored("columns", 1)[table]))
