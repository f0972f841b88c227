"""Each seat's reward is told once, and to that seat alone."""

import mtg_env
from mtg_env.envs.vector import MTGVectorEnv

ONE_IS_OUT = {
    "name": "One is out",
    "format": "free-for-all",
    "players": {"A": {"life": 0}, "B": {"hand": ["Forest"]}, "C": {}},
}


def test_the_step_that_starts_a_game_does_not_pay_another_seats_loss():
    envs = MTGVectorEnv(1, scenario=ONE_IS_OUT, seat=1, opponent="random")
    envs.reset(seed=1)
    assert [envs.step([63])[1][0] for _ in range(4)] == [-1, 0, -1, 0]


def test_an_agent_that_loses_before_the_first_decision_is_told_so():
    env = mtg_env.env(scenario=ONE_IS_OUT)
    env.reset(seed=1)
    assert (env.agent_selection, *env.last()[1:3]) == ("player_0", -1, True)
    env.step(None)
    assert (env.agent_selection, *env.last()[1:3]) == ("player_1", 0, False)


def test_resetting_some_games_does_not_repeat_the_others_last_step():
    envs = MTGVectorEnv(2, format="free-for-all", opponent=None, autoreset_mode="Disabled")
    envs.reset(seed=1)
    assert envs.step([63, 0])[4]["rewards"].sum() == -1
    _, info = envs.reset(options={"reset_mask": [False, True]})
    assert not info["rewards"].any()
    assert not info["illegal_action"].any()
