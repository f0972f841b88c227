"""A short, seeded run of the soak test, and checks that it can fail."""

import pytest
from playing import state_of, varied_game
from soak import play_checked

from mtg_env.engine.invariants import BrokenInvariantError, check


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_random_games_keep_every_invariant_and_end(first):
    for number in range(first, first + 100):
        game = varied_game(number)
        play_checked(game)
        assert game.is_over
        assert game.truncated is None, number


def test_a_lost_card_is_noticed():
    state = state_of(varied_game(0))
    state.players[0].library.pop()
    with pytest.raises(BrokenInvariantError, match="owns the cards of their deck"):
        check(state)


def test_a_card_in_two_zones_is_noticed():
    state = state_of(varied_game(0))
    state.players[0].graveyard.append(state.players[0].hand[0])
    with pytest.raises(BrokenInvariantError, match="one zone"):
        check(state)
