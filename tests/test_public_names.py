"""The public names are a promise: none comes or goes unnoticed, and the manual shows each."""

import re
from importlib import import_module
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[1] / "docs"
PUBLIC = {
    "mtg_agents.ppo": "PPOAgent",
    "mtg_agents.training": "Settings train",
    "mtg_agents.training.evaluation": "Score evaluate",
    "mtg_env": "Agent CombatScores Decision Deck Game IllegalActionError InputError Option "
    "TooManyCandidatesError View env is_compiled load_deck",
    "mtg_env.card_files": "CardPool CardsSpec card_data card_from_data card_pool save_cards",
    "mtg_env.cards": "find fold is_built_in names",
    "mtg_env.decks": "Deck DeckSpec bundled_decks export_deck generate_deck load_deck sealed_pool",
    "mtg_env.encoding.features": "COLUMNS FEATURES WIDTH FeatureTable feature_table join_ids",
    "mtg_env.encoding.floats": "NAMES to_floats",
    "mtg_env.envs.policy": "PolicyAgent",
    "mtg_env.puzzles": "Defender Result check_puzzles score_puzzles",
    "mtg_env.replay": "Replay load_replay record",
    "mtg_env.scenario": "Scenario find_files game_from read_file read_scenario read_text "
    "run_scenario",
}


@pytest.mark.parametrize("package", PUBLIC)
def test_the_names_are_those_promised_and_are_in_the_manual(package):
    names = PUBLIC[package].split()
    assert import_module(package).__all__ == names
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", manual))
    assert set(names) - set(re.findall(r"\w+", code)) == set()
