import copy
import json
import pickle

import numpy as np
import pytest
from playing import assert_same_view, at_each_decision, position_of

import mtg_env
from mtg_env import Game, InputError
from mtg_env.decks import bundled_decks
from mtg_env.envs.single import MTGEnv
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.scenario import game_from
from mtg_env.scenario.starts import find_starts

BOARD = {
    "name": "Shock",
    "players": {
        "A": {"hand": ["Shock"], "battlefield": ["Mountain"]},
        "B": {"life": 2, "hand": ["Fog", "Terror"]},
    },
}
PUZZLE = BOARD | {"name": "Shocking", "puzzle": "easy"}
EVERY_ENV = pytest.mark.parametrize("make", [mtg_env.env, MTGEnv, MTGVectorEnv])


def pass_to_the_end(env):
    while not any((result := env.step(0))[2:4]):
        pass
    return result


def test_a_puzzle_is_won_or_else_lost_when_its_turn_ends():
    env = MTGEnv(scenario=PUZZLE, opponent="random")
    observation, _ = env.reset(seed=1)
    assert observation in env.observation_space
    assert (env.scenario, env.decks) == ("Shocking", ())
    env.step(1)
    target = [str(each) for each in env.game.decision.options].index("player_1")
    assert env.step(target)[1:4] == (1, True, False)
    env.reset()
    _, *ending, info = pass_to_the_end(env)
    assert (ending, list(info["rewards"]), env.game.turn) == ([-1, True, False], [-1, 1], 2)


def test_any_other_scenario_plays_on():
    env = MTGEnv(scenario=BOARD, opponent=None, max_turns=3)
    env.reset(seed=1)
    assert pass_to_the_end(env)[1:4] == (0, False, True)
    assert env.game.turn == 4


def test_a_team_fails_a_puzzle_together():
    env = mtg_env.env(scenario=PUZZLE | {"format": "two-headed-giant"})
    env.reset(seed=1)
    while not any(env.terminations.values()):
        env.step(0)
    assert list(env.rewards.values()) == [-1, -1, 1, 1]
    assert all(env.terminations.values())
    assert not any(env.truncations.values())


def test_workers_draw_and_play_the_same_puzzles():
    runs = []
    for settings in ({}, {"workers": 2, "combat": "numpy"}):
        envs = MTGVectorEnv(6, scenario=["legions", PUZZLE], opponent="random", **settings)
        envs.reset(seed=1)
        seen, paid, random = [], [], np.random.default_rng(1)
        for _ in range(40):
            actions = (random.random(6) * envs.action_masks().sum(1)).astype(int)
            observations, rewards, terminated, truncated, _ = envs.step(actions)
            assert not truncated.any()
            assert (terminated == (rewards != 0)).all()
            seen.append((envs.scenarios, observations["objects"].tobytes()))
            paid += rewards.tolist()
        runs.append((seen, paid))
        envs.close()
    assert runs[0] == runs[1]
    assert -1 in paid
    assert len({name for names, _ in seen for name in names}) > 5


@pytest.mark.parametrize("scenario", [PUZZLE, "The shell game", "Stack the deck"], ids=str)
def test_copies_work_at_every_decision(scenario):
    for game in at_each_decision(game_from(scenario), seed=3):
        assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)
        assert position_of(game.clone()) == position_of(game)
        for player in (0, 1):
            assert_same_view(game, game.determinize(player, 1), player)
    assert pickle.loads(pickle.dumps(game)).winners == game.clone().winners == game.winners != ()


def test_a_copy_of_an_environment_draws_the_same_later_puzzles():
    env = MTGEnv(scenario="all", opponent="random")
    env.reset(seed=1)
    names = []
    for each in (pickle.loads(pickle.dumps(env)), copy.deepcopy(env), env):
        names.append([each.reset() and each.scenario for _ in range(5)])
    assert names[0] == names[1] == names[2]


def test_a_scenario_is_named_by_its_file(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(json.dumps([BOARD, PUZZLE]))
    for spec, count in [(path, 2), (str(tmp_path), 2), (f"{path}::shocking", 1), ([path, path], 4)]:
        assert len(find_starts(spec)) == count
    with pytest.raises(InputError, match=r"mine\.yaml: unknown scenario 'Shok'; did you mean"):
        game_from(f"{path}::Shok")
    with pytest.raises(InputError, match="stands for 2 scenarios"):
        game_from(path)


@EVERY_ENV
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "One tuch"}, "did you mean 'One touch'"),
        ({"scenario": "zzz"}, "not a file, a puzzle"),
        ({"scenario": "absent.yaml"}, "no such file"),
        ({"scenario": []}, "empty"),
        ({"scenario": 3}, "must be a puzzle's name"),
        ({"scenario": BOARD | {"puzzle": "tricky"}}, "easy, medium, hard"),
        ({"scenario": BOARD, "decks": ["slivers"] * 2}, "leave out decks"),
        ({"scenario": BOARD, "first": 0}, "leave out first"),
        ({"scenario": BOARD, "format": "commander"}, "leave out format"),
        ({"scenario": PUZZLE, "max_turns": 5}, "takes no max_turns"),
        ({"scenario": PUZZLE | {"start": {"step": "opening"}}}, "must start in a turn"),
        ({"scenario": [BOARD, BOARD | {"format": "free-for-all"}]}, "same number of players"),
        ({"scenario": {"players": {"A": {"life": 0}}}}, "ends before any player"),
    ],
)
def test_a_bad_scenario_is_named_at_once(make, arguments, message):
    with pytest.raises(InputError, match=message):
        make(**arguments)


def test_a_seat_that_is_never_asked_is_refused():
    with pytest.raises(InputError, match="ended before your seat had a decision"):
        MTGEnv(scenario=PUZZLE, seat=1, opponent="random").reset(seed=1)


@pytest.mark.parametrize("make", [Game, mtg_env.env, MTGEnv])
def test_a_commander_is_refused_outside_its_format(make):
    with pytest.raises(InputError, match=r"has a commander .* the duel format does not use"):
        make(["slivers", bundled_decks("commander")[0]])
