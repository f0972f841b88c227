import numpy as np
import pytest
from observed import answer, position, put, random_actions

from mtg_env.encoding.floats import NAMES, to_floats
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.language.terms import Status, Zone
from mtg_env.state.decisions import Ask


def named(game, prefix):
    values = zip(NAMES, to_floats(game.observe(0)).tolist(), strict=True)
    found = {name.removeprefix(prefix): v for name, v in values if v and name.startswith(prefix)}
    return pytest.approx(found)


def test_a_known_position():
    game = position(
        *[put("Mountain"), put("Mountain"), put("Mountain", status=Status.TAPPED)],
        *[put("Shock", 0, Zone.HAND), put("Serra Angel", 1)],
        lives=(10, 400),
    )
    assert named(game, "step.") == {"main1": 1}
    assert named(game, "players.0.") == {
        "playing": 1,
        "ally": 1,
        "life": 0.25,
        "hand": 0.1,
        "library": 0.03,
    }
    assert named(game, "players.1.") == {"playing": 1, "life": 1, "library": 0.03}
    assert named(game, "own.battlefield.") == {
        "objects": 0.15,
        "land": 0.15,
        "on_battlefield": 0.15,
        "tapped": 0.05,
    }
    assert named(game, "own.hand.") == {"objects": 0.05, "instant": 0.05, "mana_value": 0.005}
    assert named(game, "opposing.hand.") == {}
    assert named(game, "options.0.") == {"stop": 1}
    assert named(game, "options.1.") == {"cast": 1, "mana_value": 0.1}

    answer(game, "Shock")
    assert named(game, "ask.") == {str(Ask.TARGETS): 1}
    assert named(game, "source.") == {"mana_value": 0.1}
    rows = {option.subject: row for row, option in enumerate(game.decision.options)}
    assert named(game, f"options.{rows['player_0']}.") == {"pick": 1, "player": 1}
    assert named(game, f"options.{rows['player_1']}.") == {"pick": 1, "player": 1, "opposing": 1}
    assert named(game, f"options.{rows['Serra Angel']}.") == {
        "pick": 1,
        "opposing": 1,
        "creature": 1,
        "on_battlefield": 1,
        "flying": 1,
        "power": 0.4,
        "toughness": 0.4,
        "mana_value": 0.5,
    }
    assert named(game, "options.3.") == {}


def test_cards_that_differ_only_in_their_ids_look_alike():
    island, swamp = (position(put(name)).observe(0) for name in ("Island", "Swamp"))
    assert not np.array_equal(island["objects"], swamp["objects"])
    assert np.array_equal(to_floats(island), to_floats(swamp))


def test_an_empty_board_with_no_decision():
    assert named(position(active=1), "game.") == {"turn": 0.05, "active": 1}


def test_a_batch_gives_what_its_members_give():
    envs, random = MTGVectorEnv(6, opponent=None), np.random.default_rng(0)
    envs.reset(seed=0)
    for _ in range(120):
        arrays = envs.step(random_actions(envs.action_masks(), random))[0]
        together = to_floats(arrays)
        alone = [to_floats({key: arrays[key][slot] for key in arrays}) for slot in range(6)]
        np.testing.assert_allclose(together, alone, atol=1e-6)
        assert together.dtype == np.float32
        assert np.abs(together).max() <= 1
    nested = to_floats(
        {key: array.reshape(2, 3, *array.shape[1:]) for key, array in arrays.items()}
    )
    assert np.array_equal(nested, together.reshape(2, 3, -1))
