"""The built-in cards were written from their text, so the compiler must agree with them."""

import pytest

from mtg_env import cards
from mtg_env.cards import catalog
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario, run_scenario


@pytest.fixture(scope="module")
def compiled(pool, compile_all):
    return compile_all(pool)


@pytest.fixture(scope="module")
def different(compiled):
    """Where the two trees are equal, the written card's scenarios already test both."""
    return {name: card for name, card in compiled.items() if card != cards.find(name)}


def test_most_of_the_pool_compiles(pool, compiled):
    assert len(compiled) >= 0.8 * len(pool)


def test_the_printed_facts_agree(different):
    for name, card in different.items():
        written = cards.find(name)
        for fact in ("cost", "types", "subtypes", "power", "toughness", "loyalty", "colors"):
            assert getattr(card, fact) == getattr(written, fact), name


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
