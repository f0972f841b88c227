"""`CombatScores.best` rests on the engine wherever the kernel only estimates."""

import random

import numpy as np
import pytest
from combats import (
    ATTACKS,
    BLOCKS,
    attack_with_all,
    board,
    body,
    declare,
    random_board,
    to_declaration,
)
from observed import put
from playing import state_of

from mtg_env import TooManyCandidatesError
from mtg_env.engine.digest import digest
from mtg_env.language import words as w
from mtg_env.language.terms import Zone
from mtg_env.matches import FORMATS

BEAR, OGRE = body("Bear", 2, 2), body("Ogre", 3, 3)
DOUBLER = w.enchantment("Doubler", "{0}", w.static(w.OPPONENT, w.DOUBLE_DAMAGE))


def best_of(game):
    scores = game.score_combat()
    estimate, best = int(scores.scores.argmax()), scores.best()
    assert not scores.flagged.any()
    return scores.describe(estimate), scores.describe(best), scores.scores[best]


def test_damage_that_is_doubled_is_blocked_if_it_would_be_lethal():
    game = attack_with_all(board(put(OGRE), put(DOUBLER), put(BEAR, 1), lives=(20, 6)))
    assert best_of(game) == ("no blocks", "Bear #3 blocks Ogre #1", -12)
    scores = game.score_combat()
    scores.best()
    assert scores.outcomes.life[1].tolist() == [0, 6]
    assert scores.outcomes.lost[1].tolist() == [True, False]


def test_a_flagged_candidate_may_be_better_than_its_estimate():
    """The Bear dies, 12 points, and returns as a 1/1, 8 points. Unblocked, 5 life would be lost."""
    game = attack_with_all(board(put(body("Ogre", 5, 5)), put(body("Bear", 2, 2, w.PERSIST), 1)))
    assert best_of(game) == ("no blocks", "Bear #2 blocks Ogre #1", -4)


def test_an_opponent_takes_an_optional_trigger_that_wins():
    bomb = body("Bomb", 1, 1, w.when(w.DIES, w.may(w.lose_life(5, w.OPPONENT))))
    game = attack_with_all(board(put(bomb), put(OGRE, 1), lives=(20, 5)))
    assert best_of(game) == ("Ogre #2 blocks Bomb #1", "no blocks", -1)


def test_an_attack_trigger_that_would_lose_the_game():
    costly = body("Costly", 2, 2, w.when(w.ATTACKS, w.lose_life(3)))
    assert best_of(board(put(costly), lives=(3, 20))) == (
        "Costly #1 attacks player_1",
        "no attacks",
        0,
    )


def test_it_tells_nothing_of_hidden_cards_and_changes_nothing():
    digger = body("Digger", 2, 2, w.when(w.ATTACKS, w.gain_life(w.mana_value_of(w.top_cards(1)))))
    seen = []
    for library in (["Forest", "Wind Drake"], ["Wind Drake", "Forest"]):
        game = board(put(digger), *(put(name, 0, Zone.LIBRARY) for name in library))
        before, scores = digest(state_of(game)), game.view(0).score_combat()
        seen.append(scores.scores[scores.best()])
        assert digest(state_of(game)) == before
    assert seen in ([2, 2], [5, 5])


@pytest.mark.parametrize("format", FORMATS)
def test_the_engine_gives_the_kernels_scores_where_those_are_exact(format):
    rng, compared = random.Random(4), 0
    for _ in range(12):
        game = random_board(rng, format, real_cards=1)
        while not game.is_over and game.decision.kind in ATTACKS + BLOCKS:
            try:
                scores = game.score_combat(130)
            except TooManyCandidatesError:
                game.step(1)
                continue
            exact, kernel, points = ~scores.flagged, scores.outcomes, scores.scores.copy()
            scores.flagged[:] = True
            best = scores.best()
            np.testing.assert_array_equal(scores.scores[exact], points[exact])
            for field in ("life", "poison", "lost", "loyalty"):
                played, expected = getattr(scores.outcomes, field), getattr(kernel, field)
                np.testing.assert_array_equal(played[:, exact], expected[:, exact])
            for played, expected in zip(scores.outcomes[:2], kernel[:2], strict=True):
                np.testing.assert_array_equal(played.died[:, exact], expected.died[:, exact])
            compared += exact.sum()
            to_declaration(declare(game, scores, rng.choice([best, len(scores) - 1])))
    assert compared > 100
