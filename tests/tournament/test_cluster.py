"""A real Dask scheduler and two workers, all on loopback."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import user_agents
from lab import play

from mtg_env.tournament import WorkerError, to_json

pytest.importorskip("distributed", reason="needs the dask extra")

DECKS = ["red-green-energy", "zombie-amplify"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """The scheduler's address, and the processes with the scheduler first."""
    monkeypatch.chdir(tmp_path)
    path = os.pathsep.join([str(Path(user_agents.__file__).parent), *sys.path])
    processes = []

    def start(program, *flags):
        line = [sys.executable, "-P", "-m", f"distributed.cli.{program}", *LOOPBACK, *flags]
        environment = {**os.environ, "PYTHONPATH": path}
        processes.append(subprocess.Popen(line, env=environment, stderr=subprocess.DEVNULL))

    try:
        start("dask_scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        address = None
        while address is None:
            assert processes[0].poll() is None
            time.sleep(0.05)
            try:
                address = json.loads(Path("scheduler.json").read_text())["address"]
            except (OSError, ValueError):
                continue
        assert address.startswith("tcp://127.0.0.1:")
        for _ in range(2):
            start("dask_worker", address, "--nthreads=1", "--no-nanny", "--local-directory=.")
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def kill_once_playing(victim, player):
    def watch():
        while player.poll() is None and not Path(f"{player.pid}.parent").exists():
            time.sleep(0.01)
        victim.kill()

    threading.Thread(target=watch, daemon=True).start()


def test_a_killed_worker_changes_no_result_and_a_killed_scheduler_is_reported(cluster):
    address, (scheduler, one, other) = cluster
    remote = {"workers": None, "scheduler": address}
    kill_once_playing(one, one)
    results = play(DECKS, 200, ["user_agents:Slow"], **remote)
    assert one.poll() is not None
    assert to_json(results) == to_json(play(DECKS, 200, ["user_agents:Slow"], workers=2))

    Path(f"{other.pid}.parent").unlink()
    kill_once_playing(scheduler, other)
    with pytest.raises(WorkerError, match="the cluster failed"):
        play(DECKS, 2000, ["user_agents:Slow"], **remote)
