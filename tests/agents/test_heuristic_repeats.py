"""The heuristic stops repeating an ability once more of it can do no good."""

import pytest
from invented import printed
from observed import position, put
from playing import state_of

import mtg_agents
from mtg_env.language.terms import Zone
from mtg_env.oracle import compile_card


@pytest.mark.parametrize(
    "text",
    [
        "{0}: Create X 1/1 green Ox creature tokens, where X is the number of Oxen you control.",
        "Pay 0 life: Put X +1/+1 counters on this creature, where X is its power.",
    ],
)
def test_it_wins_before_doubling_reaches_a_limit(text):
    doubler = compile_card(printed("Herd Mother", f"{{0}} | Creature — Ox | {text} | 1/1"))
    libraries = [put("Forest", seat, Zone.LIBRARY) for seat in (0, 1) for _ in range(9)]
    game = position(put(doubler), *libraries)
    game.play([mtg_agents.make("heuristic")] * 2)
    assert (game.truncated, game.winners) == (None, (0,))
    assert state_of(game).players[1].life <= 0
