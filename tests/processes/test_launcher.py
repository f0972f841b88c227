"""The launcher alone. The tests of environments and tournaments have Ctrl-C and dead parents."""

import os
import sys
import threading

import pytest

from mtg_env.processes.child import exit_with_parent_thread, print_to_stderr
from mtg_env.processes.messages import packed
from mtg_env.processes.shared_memory import shared_memory
from mtg_env.processes.worker import Worker, values


def call(worker, function, *arguments):
    worker.send(packed((function, arguments)))
    return values([worker.receive()])[0]


@pytest.fixture
def start():
    """Starts a worker that holds an empty list."""
    workers = []

    def start(*memory):
        workers.append(Worker(*memory))
        call(workers[-1], list)
        return workers[-1]

    yield start
    for worker in workers:
        worker.stop()


def test_it_keeps_its_object_between_calls_and_after_an_error(start):
    worker = start()
    with pytest.raises(IndexError) as caught:
        call(worker, list.pop)
    assert "Raised in worker process" in caught.value.__notes__[0]
    large = os.urandom(3_000_000)
    call(worker, list.append, large)
    assert call(worker, list.pop) == large


def test_it_has_the_parents_path_and_environment_and_no_input(start, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    path, environment, typed = call(start(), lambda _: (sys.path, {**os.environ}, sys.stdin.read()))
    assert (path, typed) == (sys.path, "")
    assert (environment["OMP_NUM_THREADS"], environment["OPENBLAS_NUM_THREADS"]) == ("3", "1")


def test_both_ends_see_the_same_memory(start):
    with shared_memory(4) as memory:
        ours, worker = memory.map(), start(memory)
    ours[:] = b"ping"
    assert call(worker, lambda _: memory.map().read()) == b"ping"
    call(worker, lambda _: memory.map().write(b"pong"))
    assert ours[:] == b"pong"


def test_what_it_prints_can_be_moved_to_standard_error(start, capfd):
    worker = start()
    call(worker, lambda _: print("one", end=""))
    call(worker, lambda _: (print_to_stderr(), print("two", end=""), os.write(1, b"three")))
    assert capfd.readouterr() == ("one", "twothree")


def test_waiting_tells_a_busy_worker_from_a_killed_one(start):
    worker = start()
    worker.send(packed((lambda _: threading.Event().wait(), ())))
    assert not worker.wait(0.01)
    worker.kill()
    assert worker.wait(60)
    with pytest.raises(ChildProcessError, match="died with exit code"):
        worker.receive()


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_a_death_is_noticed_while_a_fork_keeps_the_channel_open(start):
    def fork_and_die(_):
        if os.fork() == 0:
            memory_map = memory.map()
            while not memory_map[0]:
                threading.Event().wait(0.01)
        os._exit(7)

    with shared_memory(1) as memory:
        release, worker = memory.map(), start(memory)
    try:
        with pytest.raises(ChildProcessError, match="exit code 7"):
            call(worker, fork_and_die)
    finally:
        release[0] = 1
    assert worker.stop() == 7


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ties a process to a thread")
def test_it_outlives_the_thread_that_started_it_unless_it_asks_not_to(start):
    workers = []

    def start_two():
        workers.extend((start(), start()))
        call(workers[1], lambda _: exit_with_parent_thread())

    thread = threading.Thread(target=start_two)
    thread.start()
    thread.join()
    assert workers[1].wait(60)
    with pytest.raises(ChildProcessError, match="exit code -9"):
        workers[1].receive()
    assert call(workers[0], len) == 0
