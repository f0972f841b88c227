import copy
import pickle

import numpy as np
import pytest

import mtg_agents
from mtg_env import Game
from mtg_env.errors import InputError

DECKS = ["red-green-energy", "zombie-amplify"]


def answers(agent, count=60):
    game = Game(DECKS, seed=1)
    given = []
    while len(given) < count:
        given.append(agent.act(game.view(game.decision.player)))
        game.step(given[-1])
    return given


def test_the_built_in_names():
    assert mtg_agents.names() == ["random", "heuristic"]


def test_the_seed_decides_a_random_agent():
    first = answers(mtg_agents.make("random", seed=1))
    assert first == answers(mtg_agents.make("random", seed=np.int64(1)))
    assert first != answers(mtg_agents.make("random", seed=2))


@pytest.mark.parametrize("name", mtg_agents.names())
def test_a_copy_goes_on_as_the_agent_would(name):
    agent = mtg_agents.make(name, seed=3)
    answers(agent)
    pickled, copied = pickle.loads(pickle.dumps(agent)), copy.deepcopy(agent)
    assert answers(pickled) == answers(copied) == answers(agent)


def test_a_class_gets_its_options_and_the_seed():
    agent = mtg_agents.make("user_agents:Tunable: depth=3, rate=0.5,fast=true,path=C:/a=b.pt", 7)
    assert agent.settings == {"seed": 7, "depth": 3, "rate": 0.5, "fast": True, "path": "C:/a=b.pt"}


def test_a_class_need_not_take_a_seed():
    assert answers(mtg_agents.make("user_agents:First", seed=7), 5) == [0] * 5


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("huristic", "unknown agent 'huristic'; did you mean 'heuristic'"),
        ("", "choose from random, heuristic"),
        ("randm:depth=1", "did you mean 'random'"),
        ("random:depth=1", "unknown option 'depth'; this agent has none"),
        ("random:fast", "key=value"),
        ("random:seed=1", "seed is not an option"),
        ("user_agents.First", "my.module:Class"),
        ("user_agents.py:First", "as you would import it"),
        ("../user_agents:First", "as you would import it"),
        ("no_such_module:First", "cannot import 'no_such_module'"),
        ("user_agents:Frist", "did you mean 'First'"),
        ("json:Agent", "has no class 'Agent'"),
        ("json:JSONDecoder", "no method act"),
        ("user_agents:Tunable:dept=1", "did you mean 'depth'"),
        ("user_agents:Tunable:depth=1,depth=2", "given twice"),
        ("user_agents:Tunable:depth=-1", "ValueError: depth must be positive"),
        (None, "named by a string"),
    ],
)
def test_a_bad_spec_is_explained(spec, message):
    with pytest.raises(InputError, match=message):
        mtg_agents.make(spec)


@pytest.mark.parametrize("seed", [-1, 2**63, 1.5, "1"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InputError, match="seed must be a whole number"):
        mtg_agents.make("random", seed)
