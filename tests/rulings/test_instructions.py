"""A card with any one instruction, change or ability taken out fails some scenario."""

from collections import defaultdict
from dataclasses import replace

import pytest

from mtg_env import cards
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Keywords, Morph
from mtg_env.language.nodes.base import Node, parts
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario, run_scenario

NOTHING = effects.Sequence(())
# A scenario sees neither chance nor who knows a card. The other tests in this folder do.
UNSEEN = (effects.Reveal, effects.Shuffle, effects.Mention)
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


def is_keyword(node):
    return isinstance(node, Keywords | Morph) or getattr(node, "keyword", "")


def less_one_part(tree):
    """The tree without each of its smallest parts in turn. A choice of effects is one part."""
    if isinstance(tree, tuple):
        for place, member in enumerate(tree):
            rests = [(each,) for each in less_one_part(member)]
            if not rests and isinstance(member, Ability | Change) and not is_keyword(member):
                rests = [()]
            yield from (tree[:place] + rest + tree[place + 1 :] for rest in rests)
    elif isinstance(tree, effects.OneOf):
        yield NOTHING
    elif isinstance(tree, Node) and not is_keyword(tree) and not isinstance(tree, UNSEEN):
        smaller = [
            replace(tree, **{name: each})
            for name, part in parts(tree).items()
            for each in less_one_part(part)
        ]
        is_instruction = isinstance(tree, Effect) and not isinstance(tree, effects.Sequence)
        yield from smaller or [NOTHING] * is_instruction


def fails_with(scenario, card):
    layout = scenario.layout
    commanders = tuple(card if c and c.name == card.name else c for c in layout.commanders)
    with pytest.MonkeyPatch.context() as patch:
        for placed in layout.board.cards:
            if placed.card.name == card.name:
                patch.setattr(placed, "card", card)
        failure = run_scenario(replace(scenario, layout=replace(layout, commanders=commanders)))
    return failure is not None


def test_some_scenario_needs_each_part_of_each_card(scenarios_with):
    unnoticed = []
    for name in cards.names():
        likeliest_first = sorted(scenarios_with[name], key=lambda each: name not in each.name)
        for card in less_one_part(cards.find(name)):
            if not any(fails_with(each, card) for each in likeliest_first):
                unnoticed.append(name)
    assert sorted(set(unnoticed)) == LEFT_TO_CHANCE
