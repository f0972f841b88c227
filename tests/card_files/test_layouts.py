"""Layouts that need more of a file than one face's text: defense, and what a pair melds into."""

import pytest
from invented_cards import mtgjson, scryfall

from mtg_env import InputError
from mtg_env.card_files import card_pool
from mtg_env.language.english import card_text
from mtg_env.scenario import read_scenario, run_scenario

MELDS = (
    "{T}: If you both own and control this creature and a creature named Left Wing, exile them, "
    "then meld them into Whole Moth."
)
LEFT = scryfall("Left Wing", layout="meld")
RIGHT = scryfall("Right Wing", text=MELDS, layout="meld")
WHOLE = scryfall("Whole Moth", "", text="Flying, trample", layout="meld")
SIEGE = scryfall("Siege of Moths", line="Battle — Siege", text="Flash", defense="4")
VICTOR = scryfall("Moth Victor", "")


def in_mtgjson(face, name, **more):
    return mtgjson(face, name=name, faceName=face["name"], **more)


BOTH = "Siege of Moths // Moth Victor"
FILES = {
    "scryfall": [
        *(LEFT, RIGHT, WHOLE),
        {"name": BOTH, "layout": "transform", "card_faces": [SIEGE, VICTOR]},
    ],
    "mtgjson": [
        in_mtgjson(LEFT, "Left Wing // Whole Moth"),
        in_mtgjson(RIGHT, "Right Wing // Whole Moth"),
        in_mtgjson(WHOLE, "Whole Moth"),
        in_mtgjson(SIEGE, BOTH, layout="transform", defense="4"),
        in_mtgjson(VICTOR, BOTH, layout="transform"),
    ],
}


@pytest.fixture(params=FILES)
def pool(request, saved):
    return card_pool(saved(FILES[request.param]))


def test_a_battle_has_its_defense(pool):
    assert "\nDefense 4\n" in card_text(pool.find("Siege of Moths"))


def test_a_pair_melds_into_a_card_that_no_deck_can_hold(pool):
    scenario = {
        "name": "Melding",
        "players": {"A": {"battlefield": ["Left Wing", "Right Wing"]}},
        "script": [
            {"by": "A", "activate": "Right Wing"},
            "resolve",
            {"expect": {"Right Wing": {"name": "Whole Moth", "has": ["trample"]}}},
        ],
    }
    assert run_scenario(read_scenario(scenario, pool)) is None
    with pytest.raises(InputError, match="what two cards meld into"):
        pool.find("Whole Moth")


def test_a_card_that_melds_into_what_the_file_lacks_is_refused(saved):
    with pytest.raises(InputError, match="the card Whole Moth is not given"):
        card_pool(saved([LEFT, RIGHT])).find("Right Wing")
