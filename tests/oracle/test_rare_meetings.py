"""Rules that only an invented card brings into play with a printed one."""

from pathlib import Path

import pytest
import yaml

from mtg_env.card_files import card_pool
from mtg_env.language import words as w
from mtg_env.language.terms import DEFENSE
from mtg_env.oracle import Printed, compile_card
from mtg_env.scenario import read_scenario, run_scenario

TEXTS = {
    "Brief Guise": "Target artifact becomes a copy of another target artifact until end of turn.",
    "Long Guise": "Until your next turn, target artifact becomes a copy of another target "
    "artifact.",
    "Encore": "You may cast a spell from your hand without paying its mana cost. "
    "Target opponent discards a card.",
}
SCENARIOS = Path(__file__).with_name("rare-meetings.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def cards(shared):
    invented = [
        compile_card(Printed(name, "{0}", types=("Instant",), text=text))
        for name, text in TEXTS.items()
    ]
    rebuild = w.instant("Rebuild", "{0}", w.add_counters(w.target(w.PERMANENT), DEFENSE, 1))
    return card_pool([shared / "cards" / "today.json", *invented, rebuild])


@pytest.mark.parametrize("written", yaml.safe_load(SCENARIOS), ids=lambda each: each["name"])
def test_scenario(written, cards):
    failure = run_scenario(read_scenario(written, cards))
    assert failure is None, failure
