"""A card that exiles a hand for a new one before a mulligan (103.5b)."""

import pickle

from mtg_env import Deck, Game
from mtg_env.engine.invariants import check
from mtg_env.oracle import Printed, compile_card
from mtg_env.state.decisions import Ask

TEXT = (
    "Any time you could mulligan and this card is in your hand, "
    "you may exile your hand, then draw that many cards."
)
SALTS = compile_card(Printed("Smelling Salts", "{3}", types=("Artifact",), text=TEXT))


def test_the_exiled_hand_stays_out_of_later_mulligans():
    deck = Deck({"Smelling Salts": 57, "Forest": 3}, cards=[SALTS])
    game = Game([deck, "slivers"], seed=3, first=0)
    state = game._timeline.state
    player = state.players[0]
    asked = []
    for answer in (1, 0, 1, 0, 1, 1, 0, 0):
        asked.append(state.decision.kind)
        check(state)
        assert str(pickle.loads(pickle.dumps(game.view(1)))) == str(game.determinize(1, 0).view(1))
        game.step(answer)
    hand, mulligan = Ask.OPENING_HAND, Ask.MULLIGAN
    assert asked == [hand, hand, mulligan, mulligan, Ask.BOTTOM, hand, hand, mulligan]
    assert (len(state.exile), len(player.hand), len(player.library)) == (7 + 6, 6, 41)
    check(state)
