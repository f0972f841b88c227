"""The combat kernel flags the combats that compiled cards put beyond it."""

import pytest
from invented import printed

from mtg_env import Deck, Game
from mtg_env.fastpath.combat_arrays import Watch
from mtg_env.fastpath.watches import Watches
from mtg_env.language.terms import Step
from mtg_env.oracle import compile_card


def watches_with(text):
    card = compile_card(printed("Test Ox", f"{{0}} | Creature — Ox | {text} | 2/2"))
    deck = Deck({card.name: 40}, cards=[card])
    game = Game([deck, deck], seed=1)
    state = game._timeline.state
    while not state.battlefield:
        kinds = [option.kind for option in game.decision.options]
        game.step(kinds.index("cast") if "cast" in kinds else 0)
    owner = state.players[state.battlefield[0].controller].avatar
    return Watches(state, state.battlefield.copy(), Step.ATTACKERS), owner


@pytest.mark.parametrize(
    ("text", "always"),
    [
        ("Flying", False),
        ("Test Ox can block any number of creatures.", True),
        ("Whenever Test Ox attacks and isn't blocked, draw a card.", True),
        ("Unblocked creatures get +1/+0.", True),
    ],
)
def test_every_row_is_flagged_for_what_the_kernel_has_no_place_for(text, always):
    assert watches_with(text)[0].always == always


def test_a_player_is_watched_for_the_life_that_would_trigger_something():
    watches, owner = watches_with("Whenever you gain life, draw a card.")
    assert watches.of(owner) == Watch.GAINS_LIFE
