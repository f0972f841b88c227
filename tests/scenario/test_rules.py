"""Runs the rules tests in scenarios/rules, and checks what they cover."""

import json
import re

import pytest

from mtg_env import cards
from mtg_env.decks import load_deck
from mtg_env.language.nodes.base import walk
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario, run_scenario

WRITTEN = [
    (f"{path.stem}: {written['name']}", written)
    for path in find_files([scenarios_folder() / "rules"])
    for _, written in read_file(path)
]


@pytest.fixture(scope="module")
def scenarios():
    return [read_scenario(written) for _, written in WRITTEN]


@pytest.fixture(scope="module")
def on_boards(scenarios):
    return {placed.card for each in scenarios for placed in each.layout.board.cards}


@pytest.mark.parametrize("written", [pytest.param(each, id=name) for name, each in WRITTEN])
def test_rule(written):
    failure = run_scenario(read_scenario(written))
    assert failure is None, failure


def test_names_are_distinct(scenarios):
    assert len({each.name for each in scenarios}) == len(scenarios) > 0


def test_every_kind_of_node_in_a_built_in_card_is_on_some_board(on_boards):
    built_in = {type(node) for name in cards.names() for node in walk(cards.find(name))}
    assert built_in - {type(node) for node in walk(tuple(on_boards))} == set()


def test_every_card_of_the_published_decks_is_on_some_board(shared, on_boards):
    decks = [load_deck(path) for path in (shared / "decks/official").glob("kld-*.txt")]
    assert len(decks) == 2
    assert {card.name for deck in decks for card in deck.cards() if card not in on_boards} == set()


def test_the_rulings_and_rules_cited_exist(shared, scenarios):
    rulings = json.loads((shared / "reference/rulings.json").read_text(encoding="utf-8"))
    rules = (shared / "reference/comprehensive-rules.txt").read_text(encoding="utf-8")
    numbers = set(re.findall(r"^(\d{3}\.\d+[a-z]?)", rules, re.MULTILINE))
    assert {id for each in scenarios for id in each.covers} - set(rulings) == set()
    assert {number for each in scenarios for number in each.rules} - numbers == set()
