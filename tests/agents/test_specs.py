import copy
import pickle
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import mtg_agents
from mtg_agents import specs
from mtg_env import Game
from mtg_env.errors import IllegalActionError, InputError

DECKS = ["red-green-energy", "zombie-amplify"]


def answers(agent, count=60):
    game = Game(DECKS, seed=1)
    given = []
    while len(given) < count:
        given.append(agent.act(game.view(game.decision.player)))
        game.step(given[-1])
    return given


def test_the_built_in_names():
    assert mtg_agents.names() == ["random", "heuristic", "mcts", "ppo"]


def test_the_seed_decides_a_random_agent():
    first = answers(mtg_agents.make("random", seed=1))
    assert first == answers(mtg_agents.make("random", seed=np.int64(1)))
    assert first != answers(mtg_agents.make("random", seed=2))


@pytest.mark.parametrize("name", ["random", "heuristic", "mcts"])
def test_no_agent_answers_for_another_player(name):
    game = Game(["zombie-amplify"] * 2, seed=0, first=0)
    with pytest.raises(IllegalActionError, match="player_1 has no decision"):
        mtg_agents.make(name).act(game.view(1))


@pytest.mark.parametrize("name", ["random", "heuristic", "mcts:simulations=20"])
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
        ("mcts:simulation=5", "did you mean 'simulations'"),
        ("mcts:200", "key=value"),
        pytest.param("ppo:" + "a" * 5000, "at most 4096 characters", id="long"),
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


def test_importing_the_agents_imports_no_torch():
    code = "import sys, mtg_agents; sys.exit(bool({'torch', 'mtg_agents.ppo'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-P", "-c", code]).returncode == 0


@pytest.fixture
def fresh_specs():
    specs._recipe.cache_clear()
    yield
    specs._recipe.cache_clear()


@pytest.mark.usefixtures("fresh_specs")
@pytest.mark.parametrize(
    ("spec", "path", "greedy"),
    [
        ("ppo", None, False),
        ("ppo:greedy=true", None, True),
        ("ppo:runs/my run", "runs/my run", False),
        ("ppo:2026", "2026", False),
        ("ppo:runs/a,rate=0.1/best", "runs/a,rate=0.1/best", False),
        ("ppo:./rate=0.1", "./rate=0.1", False),
        ("ppo:C:\\runs\\best", "C:\\runs\\best", False),
        ("ppo:C:/runs/best:greedy=true", "C:/runs/best", True),
        ("ppo:best,greedy=true", "best", True),
        ("ppo:path=runs/best,greedy=true", "runs/best", True),
    ],
)
def test_a_policy_is_named_by_its_path(monkeypatch, spec, path, greedy):
    def recorder(path=None, seed=0, greedy=False):
        return SimpleNamespace(act=print, given=(path, seed, greedy))

    monkeypatch.setitem(sys.modules, "mtg_agents.ppo", SimpleNamespace(PPOAgent=recorder))
    assert mtg_agents.make(spec, 5).given == (path, 5, greedy)


@pytest.fixture
def installed(tmp_path, monkeypatch, request):
    request.getfixturevalue("fresh_specs")
    packages = {
        "ours": [
            "tunable = user_agents:Tunable",
            "random = user_agents:First",
            "broken = no_such_module:Agent",
            "module = user_agents",
            "twice = user_agents:First",
        ],
        "theirs": ["twice = user_agents:Prints"],
    }
    for name, points in packages.items():
        folder = tmp_path / f"{name}-1.0.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (folder / "entry_points.txt").write_text("\n".join(["[mtg_env.agents]", *points]))
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.usefixtures("installed")
def test_an_installed_agent_has_a_name_but_cannot_take_a_built_in_one():
    settings = mtg_agents.make("tunable:depth=2", 7).settings
    assert (settings["seed"], settings["depth"]) == (7, 2)
    assert set(answers(mtg_agents.make("random"))) != {0}


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("tunabel", "did you mean 'tunable'"),
        ("tunable:dept=2", "did you mean 'depth'"),
        ("broken", "cannot load its entry point 'no_such_module:Agent': ModuleNotFoundError"),
        ("module", "is not a class or function"),
        ("twice", "name one as user_agents:First or user_agents:Prints"),
    ],
)
def test_a_bad_entry_point_is_explained(spec, message):
    with pytest.raises(InputError, match=message):
        mtg_agents.make(spec)
