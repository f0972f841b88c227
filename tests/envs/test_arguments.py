import subprocess
import sys

import pytest
from gymnasium.error import ResetNeeded
from user_agents import First

import mtg_env
from mtg_env import Deck, InputError
from mtg_env.envs.single import MTGEnv
from mtg_env.envs.vector import MTGVectorEnv

DECK = "zombie-amplify"
EVERY_ENV = pytest.mark.parametrize("make", [mtg_env.env, MTGEnv, MTGVectorEnv])


@EVERY_ENV
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"decks": DECK}, "a list with a deck for each player"),
        ({"decks": [DECK]}, "needs 2 decks, one for each player, not 1"),
        ({"decks": [DECK, "zombie-amplfy"]}, "did you mean 'zombie-amplify'"),
        ({"decks": [DECK, []]}, "empty"),
        ({"decks": [DECK, [DECK, Deck({"Forrest": 40})]]}, "did you mean 'Forest'"),
        ({"format": "dual"}, "did you mean 'duel'"),
        ({"first": 2}, "first must be a whole number from 0 to 1"),
        ({"mana": "manul"}, "did you mean 'manual'"),
        ({"max_turns": 0}, "max_turns must be"),
        ({"on_illegal": "ignore"}, "choose from forfeit, raise"),
        ({"observation": "float"}, "did you mean 'floats'"),
        ({"render_mode": "rgb_array"}, "choose from human, ansi"),
    ],
)
def test_a_bad_argument_is_named_at_once(make, arguments, message):
    with pytest.raises(InputError, match=message):
        make(**arguments)


@pytest.mark.parametrize("make", [MTGEnv, MTGVectorEnv])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponent": "randon"}, "did you mean 'random'"),
        ({"opponent": 3}, r"act\(view\)"),
        ({"opponent": First}, r"act\(view\)"),
        ({"seat": 2}, "from 0 to 1"),
        ({"seat": "random"}, "None draws it"),
    ],
)
def test_a_bad_opponent_or_seat(make, arguments, message):
    with pytest.raises(InputError, match=message):
        make(**arguments)


def test_bad_arguments_of_the_vector_environment():
    with pytest.raises(InputError, match="num_envs must be"):
        MTGVectorEnv(0)
    with pytest.raises(InputError, match="did you mean 'SameStep'"):
        MTGVectorEnv(autoreset_mode="same_step")
    with pytest.raises(InputError, match="did you mean 'numpy'"):
        MTGVectorEnv(combat="nunpy")


@EVERY_ENV
@pytest.mark.parametrize("seed", [-1, 1.5, "1", True])
def test_a_bad_seed(make, seed):
    with pytest.raises(InputError, match="seed must be a whole number"):
        make().reset(seed=seed)


@EVERY_ENV
def test_stepping_before_a_reset(make):
    with pytest.raises(ResetNeeded, match=r"call reset\(\)"):
        make().step(0)


def test_only_the_sb3_adapter_needs_sb3(tmp_path):
    script = (
        "import sys; sys.modules['stable_baselines3'] = sys.modules['torch'] = None\n"
        "import gymnasium; gymnasium.make_vec('mtg_env:MTG-v0').reset(); print('played')\n"
        "import mtg_env.envs.sb3"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path
    )
    assert run.stdout == "played\n"
    assert "pip install sb3-contrib" in run.stderr.splitlines()[-1]
