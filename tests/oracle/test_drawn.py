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
def pools(shared):
    """The first three draws were from older files."""
    folder = shared / "cards"
    older = card_pool([folder / "corpus.json", folder / "samples" / "scryfall.json"])
    today = card_pool(folder / "today.json")
    return {each: older if each.name in ("first", "second", "third") else today for each in DRAWS}


@pytest.mark.parametrize("folder", DRAWS, ids=lambda folder: folder.name)
def test_each_drawn_card_has_a_scenario(folder):
    names = yaml.safe_load((folder / "names.yaml").read_text(encoding="utf-8"))["names"]
    scenarios = DRAWS[folder]
    assert len(set(names)) == len(names) == 200
    assert not any(is_built_in(name) for name in names)
    assert {card_of(written) for written in scenarios} == set(names)
    assert [each["name"] for each in scenarios if card_of(each) not in str(each["players"])] == []


@pytest.mark.parametrize(
    ("folder", "written"),
    [pytest.param(folder, each, id=each["name"]) for folder in DRAWS for each in DRAWS[folder]],
)
def test_scenario(folder, written, pools):
    failure = run_scenario(read_scenario(written, pools[folder]))
    assert failure is None, failure
