"""The cards of tournament lists, and others with their mechanics, do what their text says.

A scenario is named "Card: what it shows". Its expected values were written by a model, from the
card's text and the rules.
"""

import pytest
import yaml
from today import FOLDER, WRITTEN

from mtg_env.card_files import card_pool
from mtg_env.decks import load_deck
from mtg_env.scenario import read_scenario, run_scenario


@pytest.fixture(scope="module")
def cards(shared):
    return card_pool(shared / "cards" / "today.json")


def test_every_pauper_list_can_be_played_with_its_sideboard(shared, cards):
    paths = sorted((shared / "decks" / "tournament" / "pauper").glob("*.txt"))
    decks = [load_deck(path, cards=cards) for path in paths]
    assert len(decks) == 356
    assert {name for deck in decks for name in (*deck.unknown(), *deck.unsupported())} == set()


def test_each_listed_card_has_a_scenario():
    names = yaml.safe_load((FOLDER / "pauper.yaml").read_text(encoding="utf-8"))["names"]
    played = [(each["name"], str(each["players"])) for each in WRITTEN]
    assert len(names) == 164
    assert [
        name
        for name in names
        if not any(title.startswith(f"{name}: ") and name in board for title, board in played)
    ] == []


@pytest.mark.parametrize("written", WRITTEN, ids=lambda written: written["name"])
def test_scenario(written, cards):
    failure = run_scenario(read_scenario(written, cards))
    assert failure is None, failure
