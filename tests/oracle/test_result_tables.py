"""Each row of a table of die results does what it says, whichever is rolled."""

import pytest

from mtg_env.card_files import card_pool
from mtg_env.engine.effects import handlers
from mtg_env.engine.effects.performing import handle
from mtg_env.language.nodes.effects import RollDice
from mtg_env.scenario import read_scenario, run_scenario

BOARD = {
    "A": {"battlefield": [{"card": "Comet, Stellar Pup", "as": "dog"}], "graveyard": ["Shock"]},
    "B": {},
}
ROLL = [{"by": "A", "activate": "dog"}, "resolve"]
NO_MORE = {"illegal": {"by": "A", "activate": "dog"}}
SQUIRRELS = {"A": {"count": {"Squirrel": 2}}, "Squirrel": {"has": ["haste"]}}
BURN = [{"by": "A", "choose": "B"}, {"expect": {"B": {"life": 15}}}]


@pytest.fixture
def rolling():
    """Makes the dice give some results in turn."""

    def fix(*results):
        turns = {}  # by ability, since a copy of the game rolls again

        def roll(state, effect, by):
            by.choices.that_much = results[turns.setdefault(by.serial, len(turns))]

        handle({RollDice: roll})

    yield fix
    handle({RollDice: handlers.HANDLERS[RollDice]})


@pytest.mark.parametrize(
    ("results", "steps", "loyalty"),
    [
        ((1,), [{"expect": SQUIRRELS}], 7),
        ((2,), [{"expect": SQUIRRELS}], 7),
        ((3,), [{"expect": {"A": {"hand": ["Shock"]}}}], 4),
        ((4,), BURN, 3),
        ((5,), BURN, 3),
        ((6, 1, 1), [*ROLL, *ROLL], 10),
        ((6, 6, 1, 1, 1), [*ROLL, *ROLL, *ROLL, *ROLL], 13),
    ],
)
def test_a_planeswalker_that_rolls(shared, rolling, results, steps, loyalty):
    rolling(*results)
    script = [*ROLL, *steps, {"expect": {"dog": {"counters": {"loyalty": loyalty}}}}, NO_MORE]
    cards = card_pool(shared / "cards" / "today.json")
    assert run_scenario(read_scenario({"players": BOARD, "script": script}, cards)) is None
