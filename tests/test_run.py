"""run.py, with small commands in place of pip and the compiler."""

import importlib.util
import re
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import mtg_agents
from mtg_env.cli import _parser
from mtg_env.decks import bundled_decks

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def script(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("run_script", ROOT / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.VENV = tmp_path
    monkeypatch.chdir(tmp_path)
    return module


def step(script, name, code="", fingerprint="1"):
    """It adds its name to the file `log`, once the code has run."""
    code = f"import os, time\n{code}\nopen('log', 'a').write('{name} ')"
    return script.Step(name, fingerprint, f"Doing {name}", [sys.executable, "-I", "-S", "-c", code])


def log():
    return Path("log").read_text().split()


def test_a_step_is_repeated_only_when_its_fingerprint_changes(script):
    for fingerprint in "112":
        script.set_up([step(script, "a"), step(script, "b", fingerprint=fingerprint)])
    assert log() == ["a", "b", "b"]


def test_queues_run_side_by_side_and_show_progress(script, capfd):
    script.SECONDS_BETWEEN_NEWS = 0.01
    waiting = "while not os.path.exists('quick.stamp'): time.sleep(0.01)\ntime.sleep(0.2)"
    script.set_up([step(script, "slow", waiting)], [step(script, "quick")])
    assert log() == ["quick", "slow"]
    assert " slow\n" in capfd.readouterr().err.replace("Doing slow", "")


def test_a_failure_ends_its_queue_and_keeps_the_others_work(script):
    with pytest.raises(SystemExit, match="set-up failed"):
        script.set_up([step(script, "a", "exit(1)"), step(script, "b")], [step(script, "c")])
    script.set_up([step(script, "a"), step(script, "b")], [step(script, "c")])
    assert log() == ["c", "a", "b"]


def test_torch_is_pinned_before_anything_asks_for_it(script):
    commands = [" ".join(each.command) for each in script.libraries(script.TEST_EXTRAS)]
    assert next(each for each in commands if "torch" in each).endswith(f" {script.TORCH}")
    assert not any("torch" in " ".join(each.command) for each in script.libraries([]))


def test_the_tests_get_the_libraries_of_the_manuals_examples(script):
    words = [word for each in script.libraries(script.TEST_EXTRAS) for word in each.command]
    listed = [Requirement(word) for word in words if re.match(r"[a-z]", word)]
    assert {"minari", "ray", "torchrl"} <= {each.name for each in listed}


def demo(script, statuses, *arguments):
    """Its exit status, and the arguments of each command that it runs."""
    commands = []
    script.install = lambda *extras: commands.append(extras)
    script.run = lambda line: commands.append(_parser().parse_args(line[1:])) or statuses.pop(0)
    return script.main(["demo", *arguments]), commands


def test_the_demo_ranks_the_policy_that_it_trained_against_every_built_in_agent(script):
    status, (extras, training, ranking) = demo(script, [0, 0], "my results")
    assert (status, extras, ranking.out) == (0, ("train",), "my results")
    assert ranking.agents[0] == f"ppo:{training.out}"
    assert [type(mtg_agents.make(spec)) for spec in ranking.agents[1:]] == [
        type(mtg_agents.make(name)) for name in mtg_agents.names()
    ]
    assert len(ranking.decks) > 2
    assert set(ranking.decks) == set(training.decks) <= set(bundled_decks())


def test_the_demo_ranks_no_half_trained_policy(script):
    status, commands = demo(script, [130])
    assert (status, len(commands)) == (130, 2)


@pytest.mark.parametrize("arguments", ["demo --games 3", "demo a b", "dmeo", ""])
def test_bad_arguments_are_refused_before_any_set_up(script, arguments):
    script.install = None
    assert script.main(arguments.split()) == 2


def test_tests_rebuild_in_the_way_last_asked_for_and_other_jobs_in_full(script):
    builds = []
    script.install = lambda *extras: builds.append("full")
    script.install_quickly = lambda *extras: builds.append("quick")
    script.run = lambda *command: 0
    for job in ["test -q", "build --quick", "test -q", "benchmark", "test -q", "build", "test -q"]:
        assert script.main(job.split()) == 0
    assert builds == ["full", "quick", "quick", "full", "quick", "full", "full"]


def test_only_a_quick_step_builds_quickly(script, monkeypatch):
    monkeypatch.setenv("MTG_ENV_QUICK", "1")
    code = "open('log', 'a').write(os.environ['MTG_ENV_QUICK'])"
    script.set_up([step(script, "a", code), step(script, "b", code)._replace(quick=True)])
    assert log() == ["0a", "1b"]


@pytest.mark.parametrize(
    ("contents", "status"),
    [
        ("", 0),
        ("mtg_env mtg_agents bin mtg_env-1.dist-info", 0),
        ("mtg_env", 2),
        ("bin mtg_env-1.dist-info numpy", 2),
    ],
)
def test_a_build_goes_only_into_a_folder_with_nothing_to_lose(script, contents, status):
    for name in contents.split():
        Path("site", name).mkdir(parents=True)
    commands = []
    script.run = lambda command, **variables: commands.append((command[-2], variables)) or 0
    assert script.main(["build", "--quick", "--into", "site"]) == status
    assert commands == ([] if status else [("site", {"MTG_ENV_QUICK": "1"})])
