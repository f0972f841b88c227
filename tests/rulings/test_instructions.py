"""A card with any one instruction, change or ability taken out fails some scenario."""

from collections import defaultdict

import pytest
from mutants import unnoticed_in

from mtg_env import cards
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario

LEFT_TO_CHANCE = ["Goblin Assassin", "Warp World"]


@pytest.fixture(scope="module")
def scenarios_with():
    found = defaultdict(list)
    for path in find_files([scenarios_folder() / "rules"]):
        for _, written in read_file(path):
            scenario = read_scenario(written)
            for name in {placed.card.name for placed in scenario.layout.board.cards}:
                found[name].append(scenario)
    return found


def test_some_scenario_needs_each_part_of_each_card(scenarios_with):
    unnoticed = [n for n in cards.names() if unnoticed_in(cards.find(n), scenarios_with[n])]
    assert unnoticed == LEFT_TO_CHANCE
