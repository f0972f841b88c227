import numpy as np
from observed import Seen, answer, position, put
from playing import at_each_decision, state_of, varied_game

from mtg_env import cards
from mtg_env.encoding.arrays import Encoder
from mtg_env.encoding.layout import SHAPES
from mtg_env.language.terms import Zone

OBJECT_ROWS = SHAPES["objects"][0]


def crowded():
    """Raise Dead chooses among the last of far more objects than there are rows."""
    forests = [put("Forest", counters=(("charge", count),)) for count in range(1, 121)]
    dead = [put(name, 0, Zone.GRAVEYARD) for name in ("Fog", "Serra Angel", "Wind Drake")]
    game = position(put("Swamp"), *forests, *dead, put("Raise Dead", 0, Zone.HAND))
    answer(game, "Raise Dead")
    return game


def test_the_rows_that_a_decision_points_at_are_kept_and_the_rest_are_counted():
    seen = Seen(crowded().observe(0))
    assert [name for _, name in seen.offered()] == ["Serra Angel", "Wind Drake"]
    assert seen.at(seen.game.source).name == "Raise Dead"
    assert seen.game.rows == len(seen.objects) == OBJECT_ROWS
    assert sum(row.count for row in seen.objects) + seen.game.left_out == 125


def test_a_full_graveyard_gives_way_to_the_battlefield():
    graveyard = [put(name, 0, Zone.GRAVEYARD) for name in cards.names()[:150]]
    seen = Seen(position(*graveyard, put("Serra Angel", 1)).observe(0))
    assert seen.count("Serra Angel") == 1
    assert seen.game.left_out == 151 - OBJECT_ROWS


def test_a_slot_keeps_nothing_of_the_observation_before():
    reused, fresh = Encoder(1), Encoder(1)
    small = position(put("Forest"))._timeline.state
    reused.write(0, crowded()._timeline.state, 0, 0)
    reused.write(0, small, 1, 0)
    fresh.write(0, small, 1, 0)
    np.testing.assert_equal(reused.arrays(), fresh.arrays())


def test_an_encoder_that_is_used_again_writes_what_a_new_one_does():
    used = Encoder(1)
    for number in range(12):
        for game in at_each_decision(varied_game(number), number):
            fresh = Encoder(1)
            state, seat = state_of(game), game.decision.player
            assert used.write(0, state, seat, 0) == fresh.write(0, state, seat, 0)
            for name, array in fresh.arrays().items():
                assert used.views[name].tobytes() == array.tobytes(), name
