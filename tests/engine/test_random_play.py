"""A short, seeded run of the soak test, and checks that it can fail."""

import pytest
from playing import at_each_decision, state_of, varied_game
from soak import play_checked

from mtg_env.engine.invariants import BrokenInvariantError, check
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.matches import FORMATS
from mtg_env.state.match import Match


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_random_games_keep_every_invariant_and_end(first):
    for number in range(first, first + 100):
        game = varied_game(number)
        play_checked(game)
        assert game.is_over
        assert game.truncated is None, number


@pytest.mark.parametrize("format", [each for each in FORMATS if each != "duel"])
def test_random_games_in_other_formats_keep_every_invariant_and_end(format):
    for number in range(20):
        game = varied_game(number, format)
        play_checked(game)
        assert game.truncated is None, number
        assert sorted(game.winners + game.losers) == [*range(game.players)] or not game.winners


def test_the_invariants_hold_at_the_priorities_that_are_otherwise_skipped():
    for number in range(60):
        match = Match(state_of(varied_game(number)).match.decks, stop_always=True)
        for game in at_each_decision(game_on(Timeline(match, number, -1)), number):
            check(state_of(game))
        assert game.truncated is None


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
