"""A ruling that needs a meld pair, of which none is built in."""

import pytest

from mtg_env.card_files import card_pool
from mtg_env.oracle import Printed, compile_card
from mtg_env.scenario import read_scenario, run_scenario

MELDS = (
    "{T}: If you both own and control this creature and a creature named Left Wing, exile them, "
    "then meld them into Whole Moth."
)


def insect(name, cost, text, **more):
    facts = {"types": ("Creature",), "subtypes": ("Insect",), "power": "1", "toughness": "1"}
    return Printed(name, cost, text=text, layout="meld", **facts, **more)


@pytest.mark.covers("kld/paradoxical-outcome/2")
def test_a_melded_permanent_that_is_returned_draws_two_cards():
    right = insect("Right Wing", "{U}", MELDS, melds_into=insect("Whole Moth", "", "Flying"))
    cards = [compile_card(right), compile_card(insect("Left Wing", "{U}", ""))]
    permanents = ["Left Wing", "Right Wing", "4 Island"]
    scenario = {
        "name": "Two cards for one permanent",
        "players": {"A": {"hand": ["Paradoxical Outcome"], "battlefield": permanents}},
        "script": [
            {"by": "A", "activate": "Right Wing"},
            "resolve",
            {"by": "A", "cast": "Paradoxical Outcome", "targets": ["Right Wing"]},
            "resolve",
            {"expect": {"A": {"hand_size": 4, "library_size": 18}}},
        ],
    }
    assert run_scenario(read_scenario(scenario, card_pool(cards))) is None
