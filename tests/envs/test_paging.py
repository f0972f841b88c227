import pickle

import numpy as np
import pytest
from observed import Seen, answer, position, put

import mtg_env
from mtg_env import IllegalActionError, cards
from mtg_env.encoding.layout import PAGE_TURNS
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Act

TURN = 63


def searching(names, **arguments):
    """An environment in which Diabolic Tutor is about to find one of `names`, or a Wastes."""
    library = [put(name, 0, Zone.LIBRARY) for name in names]
    game = position(*[put("Swamp")] * 4, put("Diabolic Tutor", 0, Zone.HAND), *library)
    answer(game, "Diabolic Tutor", "pass", "pass")
    env = mtg_env.env(first=0, on_illegal="raise", **arguments)
    env.reset(seed=0)
    env._table.timeline = game._timeline
    return env


def seen_by(env):
    return Seen(env.last()[0]["observation"])


def others(count):
    return [name for name in cards.names() if name != "Wastes"][:count]


def test_sixty_four_options_need_no_pages():
    env = searching(others(63))
    assert (seen_by(env).game.options, seen_by(env).game.pages) == (64, 1)
    assert {act for act, _ in seen_by(env).offered()} == {Act.PICK}


@pytest.mark.parametrize(("count", "pages"), [(65, 2), (126, 2), (127, 3)])
def test_every_option_is_on_a_page_and_does_what_its_row_says(count, pages):
    names = others(count - 1)
    env, found = searching(names), set()
    first = env.last()[0]
    for page in range(pages):
        seen = seen_by(env)
        assert (seen.game.options, seen.game.page, seen.game.pages) == (count, page, pages)
        assert env.last()[0]["action_mask"].all()
        *offered, turn = seen.offered()
        assert turn == (Act.PAGE, 0)
        found |= {name for _, name in offered}
        for action in (0, 31, TURN - 1):
            twin = pickle.loads(pickle.dumps(env))
            twin.step(action)
            assert seen_by(twin).count(offered[action][1], Zone.HAND) == 1
            assert seen_by(twin).game.page == 0
        env.step(TURN)
    assert found == {*names, "Wastes"}
    np.testing.assert_equal(env.last()[0], first)


def test_turning_the_page_shows_the_opponent_nothing():
    env = searching(others(100))
    before = env.observe("player_1")
    env.step(TURN)
    np.testing.assert_equal(env.observe("player_1"), before)


def test_pages_cannot_be_turned_for_ever():
    env = searching(others(100))
    for _ in range(PAGE_TURNS + 2):
        env.step(TURN)
    assert env.last()[0]["action_mask"].tolist() == [1] * TURN + [0]
    with pytest.raises(IllegalActionError, match="masked"):
        env.step(TURN)


def test_the_board_says_which_page_is_open():
    env = searching(others(99), render_mode="ansi")
    env.step(TURN)
    assert "Actions 0 to 62 take options 37 to 99; action 63 turns the page." in env.render()
