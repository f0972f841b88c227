"""Supported cards, drawn at random, do what their text says.

A scenario is named "Card: what it shows". Its expected values were written by a model, from the
card's text and the rules.
"""

from pathlib import Path

import pytest
import yaml

from mtg_env.card_files import card_pool
from mtg_env.cards import is_built_in
from mtg_env.scenario import read_file, read_scenario, run_scenario

DRAWS = {
    folder: [each for path in sorted(folder.glob("cards-*.yaml")) for _, each in read_file(path)]
    for folder in sorted(Path(__file__).with_name("drawn").iterdir())
}


def card_of(written):
    return written["name"].partition(": ")[0]


@pytest.fixture(scope="module")
def cards(shared):
    folder = shared / "cards"
    return card_pool([folder / "corpus.json", folder / "samples" / "scryfall.json"])


@pytest.mark.parametrize("folder", DRAWS, ids=lambda folder: folder.name)
def test_each_drawn_card_has_a_scenario(folder):
    names = yaml.safe_load((folder / "names.yaml").read_text(encoding="utf-8"))["names"]
    scenarios = DRAWS[folder]
    assert len(set(names)) == len(names) == 200
    assert not any(is_built_in(name) for name in names)
    assert {card_of(written) for written in scenarios} == set(names)
    assert [each["name"] for each in scenarios if card_of(each) not in str(each["players"])] == []


@pytest.mark.parametrize(
    "written",
    [written for scenarios in DRAWS.values() for written in scenarios],
    ids=lambda written: written["name"],
)
def test_scenario(written, cards):
    failure = run_scenario(read_scenario(written, cards))
    assert failure is None, failure
