import numpy as np
from observed import answer, position, put

from mtg_agents.ppo.network import MASKED
from mtg_agents.training.trials import try_options
from mtg_env.encoding.layout import ACTIONS
from mtg_env.language.terms import Zone


def aiming_a_shock():
    """Both players are at 2 life."""
    libraries = [put("Forest", seat, Zone.LIBRARY) for seat in (0, 1) for _ in range(10)]
    board = put("Mountain"), put("Shock", 0, Zone.HAND), put("Grizzly Bears", 1)
    game = position(*board, *libraries, lives=(2, 2))
    answer(game, "Shock")
    return game


def tried(game, taught, most):
    legal = len(game.decision.options)
    scores = np.where(np.arange(ACTIONS) < legal, 0, MASKED)[None]
    trials = try_options([game], np.array([taught]), scores, most, np.random.default_rng(0))
    return trials.actions[0], trials.chances[0]


def test_an_option_that_wins_is_worth_1_and_one_that_loses_0():
    game = aiming_a_shock()
    before = str(game.view(0))
    actions, chances = tried(game, 0, 5)
    worth = {
        str(game.decision.options[action]): chance
        for action, chance in zip(actions[:3], chances[:3], strict=True)
    }
    own, bears, other = sorted(worth, key=worth.get)
    assert ("player_0" in own, "Bears" in bears, "player_1" in other) == (True, True, True)
    assert worth[own] == 0 < worth[bears] < worth[other] == 1
    assert np.isnan(chances[3:]).all()
    assert str(game.view(0)) == before


def test_the_teachers_option_is_always_tried():
    for taught in range(3):
        actions, _ = tried(aiming_a_shock(), taught, 2)
        assert actions[0] == taught != actions[1]


def test_nothing_is_tried_on_a_crowded_board():
    game = position(*[put("Mountain")] * 51, put("Shock", 0, Zone.HAND))
    assert np.isnan(tried(game, 0, 2)[1]).all()
