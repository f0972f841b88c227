"""A guess made in the middle of a resolution can be pickled, and then plays on as it would have."""

import pickle

import pytest
from playing import assert_same_view, at_each_decision, names, state_of

from mtg_env.oracle import Printed, compile_card
from mtg_env.scenario import game_from

TEXTS = [
    "Reveal the top four cards of your library. An opponent separates those cards into two piles. "
    "Put one pile into your hand and the other into your graveyard.",
    "Look at the top three cards of your library and separate them into a face-down pile and a "
    "face-up pile. An opponent chooses one of the piles. Put that pile into your hand and the "
    "other into your graveyard.",
    "Target opponent reveals two cards from their hand. You choose one of those cards. "
    "That player discards it.",
    "Draw three cards. Choose two cards in your hand drawn this turn. For each of those cards, "
    "pay 2 life or put the card on top of your library.",
    "Manifest dread.",
]


def play_on(game):
    """To the end of the resolution, and then says where every card is."""
    while game.decision.kind != "priority":
        game.step(0)
    players = state_of(game).players
    return [[names(zone) for zone in (it.hand, it.graveyard, it.library)] for it in players]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text[:12])
def test_a_guess_is_stored_at_each_question(text, seed):
    rite = compile_card(Printed("Odd Rite", "{0}", types=("Sorcery",), text=text))
    library = ["Shock", "Forest", "Grizzly Bears", "Plains"]
    players = {"A": {"hand": ["Odd Rite"], "library": library}, "B": {"hand": ["Shock", "Island"]}}
    begun = game_from({"players": players}, seed=1, cards=[rite], stop_always=True)
    begun.step(1)
    asked = 0
    for game in at_each_decision(begun, seed):
        if not state_of(game).stack:
            break
        if game.decision.kind == "priority":
            continue
        asked += 1
        for seat in range(2):
            guess = game.determinize(seat, seed)
            stored = pickle.loads(pickle.dumps(guess))
            assert_same_view(guess, stored, seat)
            assert play_on(stored) == play_on(guess)
    assert asked > 0
