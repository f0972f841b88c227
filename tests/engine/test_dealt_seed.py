"""A game's seed gives the order of every library, so a view must not lead to it."""

import pickle

from mtg_env import Game


def test_a_determinized_game_has_the_seed_of_its_deal():
    game = Game(["red-green-energy", "red-white-vehicles"], seed=1234)
    dealt = game.view(0).determinize(7)
    copies = [dealt, dealt.clone(), pickle.loads(pickle.dumps(dealt))]
    assert [each.seed for each in copies] == [7, 7, 7]
    assert game.seed == game.clone().seed == 1234
