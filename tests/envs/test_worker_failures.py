"""Failures are reported, and workers end with the process that started them."""

import copy
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from mtg_env import InputError
from mtg_env.envs.vector import MTGVectorEnv

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")


def children(parent=None):
    found = set()
    for process in Path("/proc").glob("[0-9]*"):
        if status(process.name)[1] == str(parent or os.getpid()):
            found.add(int(process.name))
    return found


def status(process):
    """Its state and its parent."""
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return ["Z", ""]


def assert_ends(process):
    for _ in range(2000):
        if status(process)[0] == "Z":
            return
        time.sleep(0.01)
    os.kill(process, signal.SIGKILL)
    pytest.fail("the worker lives on")


def shared_mappings():
    """Of files with no name. Some builds of Python have no `memfd_create`."""
    lines = Path("/proc/self/maps").read_text().splitlines()
    return sum(" rw-s " in line and line.endswith("(deleted)") for line in lines)


def started(**arguments):
    """Two games and the worker that plays the second. The caller is first to act in both."""
    envs, before = MTGVectorEnv(2, workers=2, first=0, **arguments), children()
    envs.reset(seed=0)
    [worker] = children() - before
    return envs, worker


def failing_in_a_worker(make_error):
    class Opponent:
        home = os.getpid()

        def act(self, view):
            if os.getpid() != self.home:
                raise make_error()
            return 0

    return Opponent()


def test_an_opponents_exception_reaches_the_caller_with_its_traceback():
    envs, worker = started(opponent=failing_in_a_worker(lambda: KeyError("no idea")))
    with pytest.raises(KeyError, match="no idea") as caught:
        envs.step([0, 0])
    assert "in act" in caught.value.__notes__[0]
    assert worker not in children()


def test_an_exception_that_cannot_be_pickled_is_quoted():
    envs, _ = started(opponent=failing_in_a_worker(lambda: KeyError("locked", threading.Lock())))
    with pytest.raises(RuntimeError, match=r"KeyError: \('locked'"):
        envs.step([0, 0])


@pytest.mark.parametrize("error", [KeyError, KeyboardInterrupt])
def test_after_a_step_fails_every_game_must_start_again(error):
    class Opponent:
        def act(self, view):
            raise error

    envs, seeds = MTGVectorEnv(2, opponent=Opponent(), first=0), []
    for _ in range(2):
        envs.reset(seed=0)
        with pytest.raises(error):
            envs.step([0, 0])
        with pytest.raises(ResetNeeded, match="games were lost"):
            envs.step([0, 0])
        with pytest.raises(ResetNeeded, match="games were lost"):
            envs.reset(options={"reset_mask": np.array([True, False])})
        assert copy.deepcopy(envs).reset()[1]["action_mask"].any(axis=1).all()
        envs.reset()
        seeds.append([game.seed for game in envs.games])
    assert seeds[0] == seeds[1]


def test_a_dead_worker_is_reported_and_a_reset_replaces_it():
    envs, worker = started()
    os.kill(worker, signal.SIGKILL)
    with pytest.raises(ChildProcessError, match=f"process {worker} died with exit code -9"):
        envs.step([0, 0])
    envs.reset(seed=0)
    assert envs.step([0, 9])[2].tolist() == [False, True]
    envs.close()


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "dropped"])
def test_the_worker_ends_at_once_and_the_memory_with_its_last_array(closed):
    envs, worker = started()
    observations = envs.step([0, 0])[0]
    expected, mappings = copy.deepcopy(observations), shared_mappings()
    if closed:
        envs.close()
    else:
        del envs
    assert worker not in children()
    np.testing.assert_equal(observations, expected)
    del observations
    assert shared_mappings() < mappings


def test_an_opponent_that_cannot_be_pickled_is_refused():
    opponent = failing_in_a_worker(KeyError)
    opponent.lock = threading.Lock()
    with pytest.raises(InputError, match="opponent, which cannot be pickled"):
        MTGVectorEnv(2, opponent=opponent, workers=2).reset()


def test_too_little_shared_memory_is_reported_before_any_worker_starts():
    import resource

    limits, before = resource.getrlimit(resource.RLIMIT_FSIZE), children()
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000_000, limits[1]))
    try:
        with pytest.raises(MemoryError, match=r"70\.9 MB of shared memory .* lower num_envs"):
            MTGVectorEnv(1000, workers=2).reset()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert children() == before


def test_it_works_where_there_are_no_memory_files(monkeypatch):
    monkeypatch.delattr(os, "memfd_create", raising=False)
    envs, _ = started()
    assert envs.step([0, 9])[2].tolist() == [False, True]


# No main guard, and an opponent that only the script defines. It never answers in the worker.
SCRIPT = """
import multiprocessing, os, signal, sys, time
import gymnasium

signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method("spawn")
home = os.getpid()

class Opponent:
    def act(self, view):
        if os.getpid() != home:
            print(os.getpid())
            time.sleep(600)
        return 0

envs = gymnasium.make_vec("mtg_env:MTG-v0", 2, workers=2, opponent=Opponent(), first=0)
envs.reset(seed=0)
"""


@contextmanager
def running(folder, ending):
    (folder / "train.py").write_text(SCRIPT + ending)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "train.py"]
    with subprocess.Popen(command, cwd=folder, process_group=0, **pipes) as script:
        try:
            yield script
        finally:
            script.kill()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_busy_worker_ends_with_its_parent(tmp_path, number):
    with running(tmp_path, "envs.step([0, 0])") as script:
        worker = int(script.stdout.readline())
        assert "/dev/shm" not in Path(f"/proc/{worker}/maps").read_text()
        os.killpg(script.pid, number)
        assert_ends(worker)
        assert script.stderr.read().count("Traceback") == (number == signal.SIGINT)


def test_a_fork_neither_uses_nor_ends_the_workers(tmp_path):
    ending = """
if os.fork() == 0:
    try:
        envs.step([9, 9])
    except gymnasium.error.ResetNeeded as error:
        print("forked" in str(error))
    sys.exit()
os.wait()
print(envs.step([0, 9])[2].tolist())
"""
    with running(tmp_path, ending) as script:
        # The worker shares these pipes, so they close only once it has ended too.
        assert script.communicate(timeout=60)[0] == "True\n[False, True]\n"
