"""A run notices every change to the user's files that could change how its agents play."""

import importlib
import os
import sys
from functools import partial

import gymnasium
import pytest
from lab import save_policy

from mtg_agents import make
from mtg_agents.versions import AgentChangedError, RunAgents, is_as_saved
from mtg_env.replay import record

ANSWER = "def answer():\n    return 0\n"
ACT = "    def act(self, view):\n        return 0\n"
MINE = f"class Mine:\n{ACT}"


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files in the working folder. The user's modules are then imported afresh."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def written(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        for name in list(sys.modules):
            if name.partition(".")[0] in ("mine", "base", "helper", "kit"):
                del sys.modules[name]
        importlib.invalidate_caches()

    yield written
    written({})


def version(spec="mine:Mine"):
    return RunAgents().version(spec)


def acting(*lines):
    return "class Mine:\n    def act(self, view):\n" + "".join(f"        {x}\n" for x in lines)


@pytest.mark.parametrize(
    ("source", "others", "edited"),
    [
        ("from base import Mine as Base\nclass Mine(Base): pass", {"base.py": MINE}, "base.py"),
        (f"import base\n{MINE}", {"base.py": "from helper import *"}, "helper.py"),
        (
            "import base, functools\nMine = functools.partial(base.Mine)  # return 0",
            {"base.py": MINE},
            "mine.py",
        ),
        (acting("from helper import answer"), {}, "helper.py"),
        (acting("importlib.import_module('helper')"), {}, "helper.py"),
        (acting("mtg_agents.make('base:Mine')"), {"base.py": MINE}, "base.py"),
        (acting("import kit.deep.rules"), {}, "kit/deep/rules.py"),
        (
            "from kit.deep import Mine",
            {"kit/__init__.py": "", "kit/deep/__init__.py": f"from .. import rules\n{MINE}"},
            "kit/rules.py",
        ),
        (f"WEIGHTS = open('net.pt').read()\n{acting('return WEIGHTS')}", {}, "net.pt"),
        (acting("load(Path(__file__).parent / 'nets' / 'a.npz')"), {}, "nets/a.npz"),
        (f"{MINE}    def __init__(self, path='rules.json'): pass", {}, "rules.json"),
    ],
)
def test_an_edit_to_what_an_agent_uses_makes_another_version(write, source, others, edited):
    files = {edited: ANSWER, "mine.py": source, **others}
    write(files)
    before = version()
    write(files)
    assert version() == before
    write({edited: files[edited].replace("return 0", "return 1")})
    assert version() != before


@pytest.mark.parametrize(
    ("source", "edited"),
    [
        (MINE, "helper.py"),
        (f"{MINE}if __name__ == '__main__':\n    import helper", "helper.py"),
        (f"{MINE}def evaluate():\n    load('net.pt')", "net.pt"),
        (acting("numpy.save('seen.npy', view)"), "seen.npy"),
        (acting("open('seen.pkl', 'ab')"), "seen.pkl"),
        (acting("load('net.pt')") + "    digest = 'its own'", "net.pt"),
    ],
)
def test_other_files_are_no_part_of_an_agent(write, source, edited):
    write({"mine.py": source, edited: ANSWER})
    before = version()
    write({edited: "pass"})
    assert version() == before


@pytest.mark.parametrize(
    "source",
    [
        f"{MINE}    def __init__(self): self.inner = [PPOAgent(FOLDER)]",
        f"POLICY = PPOAgent(FOLDER)\n{MINE}",
        acting("return PPOAgent('run').act(view)"),
        acting("return mtg_agents.make('ppo:run,temperature=0').act(view)"),
    ],
)
def test_a_policy_within_an_agent_is_part_of_it(write, tmp_path, source):
    files = {"mine.py": f"from mtg_agents.ppo import PPOAgent\nFOLDER = 'run'\n{source}"}
    write(files)
    save_policy(tmp_path / "run", 1)
    agents = RunAgents()
    before = agents.version("mine:Mine")
    save_policy(tmp_path / "run", 0)
    agents.check(["mine:Mine"])
    write(files)
    assert version() != before
    write(files)
    RunAgents().require({"mine:Mine": before}, agents.policies)


def test_only_a_file_that_may_yet_be_read_stops_a_run(write):
    write({"mine.py": "import base\n" + acting("import helper"), "base.py": "", "helper.py": ""})
    agents = RunAgents()
    agents.version("mine:Mine")
    write({"base.py": ANSWER, "mine.py": MINE, "helper.py": ""})
    agents.check(["mine:Mine"])
    write({"helper.py": ANSWER})
    with pytest.raises(AgentChangedError, match=r"'mine:Mine'.*helper\.py has changed"):
        agents.check(["mine:Mine"])


def test_a_module_that_was_edited_plays_only_once_it_is_reloaded(write, tmp_path):
    write({"mine.py": MINE})
    version()
    (tmp_path / "mine.py").write_text(MINE.replace("0", "10"))
    stale, fresh = RunAgents(), RunAgents()
    stale.version("mine:Mine")
    with pytest.raises(AgentChangedError, match="mine was edited after its import"):
        stale.check(["mine:Mine"])
    importlib.reload(sys.modules["mine"])
    fresh.version("mine:Mine")
    fresh.check(["mine:Mine"])
    assert make("mine:Mine").act(None) == 10


def test_a_notebooks_agent_goes_by_its_code(monkeypatch):
    def defined(code):
        notebook = type(sys)("__main__")
        monkeypatch.setitem(sys.modules, "__main__", notebook)
        exec(code + acting("return answer()"), vars(notebook))
        return version("__main__:Mine")

    assert defined(ANSWER) == defined(f"\n\n{ANSWER}") != defined(ANSWER.replace("0", "1"))


def test_what_the_first_release_did_not_record_goes_by_the_dates_of_files(write, tmp_path):
    write({"mine.py": f"import helper\n{MINE}", "helper.py": ANSWER, "saved": ""})
    now, saved = version(), tmp_path / "saved"
    recorded = (None, now[:16])
    assert [is_as_saved("mine:Mine", now, each, saved) for each in recorded] == [True, True]
    assert not is_as_saved("mine:Mine", now, "0" * 16, saved)
    os.utime(tmp_path / "helper.py", (0, saved.stat().st_mtime + 5))
    assert [is_as_saved("mine:Mine", now, each, saved) for each in recorded] == [False, False]
    assert is_as_saved("mine:Mine", now, now, saved)


def test_an_environment_keeps_the_policy_that_it_began_with(tmp_path):
    def moves(env):
        env.reset(seed=1)
        while not env.unwrapped.game.is_over:
            env.step(0)
        return record(env.unwrapped.game).answers

    save_policy(tmp_path, 1)
    make_env = partial(gymnasium.make, "mtg_env:MTG-v0", opponent=f"ppo:{tmp_path}")
    env = make_env()
    before = moves(env)
    save_policy(tmp_path, 0)
    assert moves(env) == before != moves(make_env())
