"""Plays and explores games, and reads their true state."""

import random

import numpy as np
from soak import game_number

from mtg_env import load_deck
from mtg_env.engine.digest import digest

GIVEN = [load_deck("red-white-vehicles"), load_deck("zombie-amplify")]


def state_of(game):
    return game._timeline.state


def position_of(game):
    """Equal for games that stand at the same decision of the same position."""
    decision = game.decision
    asked = decision and (decision.player, str(decision), [str(each) for each in decision.options])
    return digest(state_of(game)), asked


def varied_game(number, format="duel"):
    """Between bundled decks or, for three numbers in five, decks drawn from every card."""
    return game_number(number, GIVEN, format)


def at_each_decision(game, seed=0):
    """Yields the game at each decision of a random playout."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.step(rng.randrange(len(game.decision.options)))


def play_out(game, seed=0):
    for _ in at_each_decision(game, seed):
        pass
    return game


def every_outcome(game, kinds):
    """The games reached by answering decisions of these kinds in every way."""
    if game.is_over or game.decision.kind not in kinds:
        yield game
        return
    for index in range(len(game.decision.options)):
        branch = game.clone()
        branch.step(index)
        yield from every_outcome(branch, kinds)


def pass_until(game, done):
    while not done(game):
        assert game.decision.kind == "priority", game
        game.step(0)


def resolve_all(game):
    """Passes until the stack is empty or something else is asked."""
    pass_until(game, lambda _: game.decision.kind != "priority" or not state_of(game).stack)


def options(game):
    return [str(option) for option in game.decision.options]


def permanent(game, name):
    return next(each for each in state_of(game).battlefield if each.face.name == name)


def names(zone):
    return [each.face.name for each in zone]


def assert_same_view(first, second, player):
    seen, seen_again = first.observe(player), second.observe(player)
    for name in seen:
        np.testing.assert_array_equal(seen[name], seen_again[name], err_msg=name)
    assert str(first.view(player)) == str(second.view(player))
