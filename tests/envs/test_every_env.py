"""What every environment does alike: seeding, the first forfeit, the state, and keeping secrets."""

import copy
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import unflatten
from observed import Seen

import mtg_env
from mtg_env.language.terms import Zone

KINDS = ["pettingzoo", "single", "vector", "workers", "sb3"]
ILLEGAL = 63


class Driver:
    """One way to call every kind. A vector environment has two games."""

    def __init__(self, kind, **arguments):
        self.kind = kind
        if kind == "pettingzoo":
            arguments.pop("opponent", None)
            self.env = mtg_env.env(**arguments)
        elif kind == "single":
            self.env = gymnasium.make("mtg_env:MTG-v0", **arguments).unwrapped
        elif kind == "sb3":
            pytest.importorskip("stable_baselines3", reason="needs the sb3 extra")
            from mtg_env.envs.sb3 import SB3VecEnv

            self.env = SB3VecEnv(2, **arguments)
        else:
            workers = 2 if kind == "workers" else 1
            self.env = gymnasium.make_vec("mtg_env:MTG-v0", 2, workers=workers, **arguments)

    def reset(self, seed=None):
        if self.kind != "sb3":
            return self.env.reset(seed=seed)
        if seed is not None:
            self.env.seed(seed)
        return self.env.reset()

    def step(self, action):
        """In a vector environment, the first game passes and the last takes the action."""
        is_single = self.kind in ("pettingzoo", "single")
        return self.env.step(action if is_single else np.array([0, action]))

    def games(self):
        if self.kind in ("pettingzoo", "single"):
            return [self.env.game]
        return self.env.get_attr("game") if self.kind == "sb3" else self.env.games

    def deal(self, seed=None):
        self.reset(seed)
        return tuple(game.seed for game in self.games())


@pytest.fixture(params=KINDS)
def make(request):
    made = []

    def driver(**arguments):
        made.append(Driver(request.param, **arguments))
        return made[-1]

    yield driver
    for each in made:
        each.env.close()


def test_np_random_decides_every_game_that_has_no_seed(make):
    fresh, used = make(opponent="random"), make(opponent="random")
    used.reset(1)
    played = []
    for each in (fresh, used):
        each.env.np_random = np.random.default_rng(3)
        played.append([(each.deal(), [str(game.view(0)) for game in each.games()]) for _ in "abc"])
    assert played[0] == played[1]
    used.env.np_random = np.random.default_rng(4)
    seeds = [seed for deal, _ in played[0] for seed in deal] + [*used.deal()]
    assert len(set(seeds)) == len(seeds)


def test_a_saved_generator_gives_the_games_that_came_next(make):
    driver = make()
    driver.reset(1)
    driver.reset()
    saved = copy.deepcopy(driver.env.np_random)
    following = [driver.deal(), driver.deal()]
    driver.env.np_random.bit_generator.state = saved.bit_generator.state
    assert [driver.deal(), driver.deal()] == following
    driver.env.np_random = saved
    assert [driver.deal(), driver.deal()] == following


def test_a_seed_of_any_size_has_games_of_its_own(make):
    driver, seeds = make(), [0, 2**63 - 1, 2**63, np.uint64(2**64 - 1), 2**64, 2**128]
    deals = [driver.deal(seed) + driver.deal() for seed in seeds]
    assert deals == [driver.deal(seed) + driver.deal() for seed in seeds]
    assert len({seed for deal in deals for seed in deal}) == sum(map(len, deals))


@pytest.mark.parametrize("kind", ["single", "vector"])
def test_np_random_seed_repeats_an_unseeded_run(kind):
    driver = Driver(kind)
    deals = [driver.deal(), driver.deal()]
    assert [driver.deal(driver.env.np_random_seed), driver.deal()] == deals
    assert Driver(kind).deal() != deals[0]


def test_games_with_listed_seeds_go_on_as_single_environments_until_np_random_is_set():
    vector, singles = Driver("vector"), [Driver("single"), Driver("single")]
    assert vector.deal([5, 2**64]) == singles[0].deal(5) + singles[1].deal(2**64)
    assert vector.deal() == singles[0].deal() + singles[1].deal()
    other = Driver("vector")
    vector.env.np_random, other.env.np_random = np.random.default_rng(3), np.random.default_rng(3)
    assert vector.deal() == other.deal()


def test_only_the_first_forfeit_warns_and_it_says_where_the_mask_is(make):
    driver = make()
    where = {"pettingzoo": 'observation["action_mask"]', "sb3": "envs.action_masks()"}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        driver.reset(0)
        driver.step(0)
        assert caught == []
        for _ in range(2):
            driver.reset(0)
            driver.step(ILLEGAL)
    [message] = [str(each.message) for each in caught]
    assert message.startswith(f"illegal action {ILLEGAL} ")
    assert where.get(driver.kind, 'info["action_mask"]') in message


def test_a_warning_that_is_made_an_error_leaves_the_environment_working(make):
    driver = make()
    first = driver.deal(0)
    with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match="forfeits"):
        driver.step(ILLEGAL)
    assert not set(driver.deal()) & set(first)


@pytest.mark.parametrize("format", ["duel", "commander"])
def test_the_state_has_what_each_seat_sees(make, format):
    driver = make(format=format, opponent="random")
    driver.reset(0)
    state, env = driver.env.state(), driver.env
    space = gymnasium.make("mtg_env:MTG-v0", format=format).observation_space
    assert (state[0] if driver.kind == "sb3" else state) in env.state_space
    for rows, game in zip(state.reshape(-1, *state.shape[-2:]), driver.games(), strict=True):
        assert len(rows) == game.players
        for seat, row in enumerate(rows):
            np.testing.assert_equal(dict(unflatten(space, row)), game.observe(seat))
            hand = [each for each in Seen(unflatten(space, row)).objects if each.zone == Zone.HAND]
            assert sum(each.count for each in hand) == 7


@pytest.mark.parametrize("kind", KINDS[1:])
def test_nothing_tells_the_opponents_cards_or_how_often_it_was_asked(kind):
    """Only a player who holds an instant is stopped to pass."""

    class Passes:  # defined here so that it reaches a worker by value
        asked = 0

        def act(self, view):
            self.asked += 1
            return 0

    given, states, asked = [], [], []
    for seed, held in enumerate(["Shock", "Grizzly Bears"]):
        players = {
            "A": {"hand": ["Forest"], "library": ["Forest"] * 5},
            "B": {"hand": [held], "battlefield": ["Mountain"], "library": ["Plains"] * 5},
        }
        opponent = Passes()
        driver = Driver(kind, scenario={"players": players}, opponent=opponent, render_mode="ansi")
        given.append([driver.reset(seed)])
        states.append(driver.env.state())
        for _ in range(3):
            given[-1] += [driver.step(0), driver.env.action_masks(), driver.env.render()]
        asked.append(opponent.asked)
        driver.env.close()
    np.testing.assert_equal(*given)
    assert not np.array_equal(*states)
    assert kind == "workers" or asked[0] > asked[1]  # with workers, only copies of it are asked
