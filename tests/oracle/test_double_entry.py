"""Each built-in card is what today's text compiles to, or else has been read against that text."""

import hashlib
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from mtg_env import cards
from mtg_env.card_files.file import open_card_file
from mtg_env.cards import catalog
from mtg_env.language.english import rules_text
from mtg_env.language.nodes.abilities import Card, Keywords, Mode
from mtg_env.language.nodes.base import key_of, rewrite
from mtg_env.language.nodes.effects import Mention
from mtg_env.language.nodes.queries import Target, Targeted
from mtg_env.language.vocabulary import do
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario, run_scenario

READ = yaml.safe_load(Path(__file__).with_name("read-against-text.yaml").read_text("utf-8"))


def plain(card):
    """Without what cannot matter: how keywords are grouped, and where a target is first named."""

    def simplified(node):
        if isinstance(node, Card):
            keywords = sum({each.mask for each in node.abilities if isinstance(each, Keywords)})
            others = [each for each in node.abilities if not isinstance(each, Keywords)]
            return replace(node, abilities=(Keywords(keywords), *others))
        if isinstance(node, Mode):
            steps = getattr(do(node.effect), "effects", ())
            named = steps and isinstance(steps[0], Mention) and isinstance(steps[0].what, Target)
            effect = do(*steps[1:]) if named else node.effect
            return replace(node, effect=rewrite(effect, by_slot))
        return node

    def by_slot(node):
        return Targeted(node.slot) if isinstance(node, Target) else node

    return rewrite(card, simplified)


def digest(entry):
    """Of a card's text and of its definition."""
    both = f"{entry['text']} {key_of(cards.find(entry['name']))}"
    return hashlib.sha256(both.encode()).hexdigest()[:12]


@pytest.fixture(scope="module")
def compiled(shared):
    file = open_card_file(shared / "cards" / "today.json")
    found = {name: file.look_up(name) for name in cards.names()}
    return {name: card for name, card in found.items() if isinstance(card, Card)}


@pytest.fixture(scope="module")
def different(compiled):
    """Where the two trees are equal, the written card's scenarios already test both."""
    return {name: card for name, card in compiled.items() if plain(card) != plain(cards.find(name))}


def test_only_the_cards_that_have_been_read_compile_to_another_tree_or_to_none(compiled, different):
    assert sorted(different) == sorted(READ["compile to another tree"])
    assert sorted(set(cards.names()) - set(compiled)) == sorted(READ["are refused"])


@pytest.mark.parametrize(
    ("name", "pinned"), [each for some in READ.values() for each in some.items()]
)
def test_a_card_that_was_read_is_as_it_was_and_so_is_its_text(today, name, pinned):
    ours, entry = rules_text(cards.find(name)), today[name]
    assert digest(entry) == pinned, f"read these against each other:\n{entry['text']}\n\n{ours}"


def test_the_scenarios_pass_with_the_compiled_cards(different, monkeypatch):
    for name, card in different.items():
        monkeypatch.setitem(catalog._BY_FOLDED_NAME, cards.fold(name), card)
    played, failures = set(), []
    for path in find_files([scenarios_folder() / "rules"]):
        if not any(name in path.read_text(encoding="utf-8") for name in different):
            continue
        for _, written in read_file(path):
            if any(name in str(written).replace("\\'", "'") for name in different):
                scenario = read_scenario(written)
                played |= {placed.card for placed in scenario.layout.board.cards}
                if (failure := run_scenario(scenario)) is not None:
                    failures.append(f"{scenario.name}: {failure}")
    assert failures == []
    assert [name for name, card in different.items() if card not in played] == []
