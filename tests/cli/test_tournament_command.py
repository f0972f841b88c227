import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
import user_agents

from mtg_env import InputError
from mtg_env.decks import bundled_decks
from mtg_env.tournament import run_tournament


@pytest.fixture(autouse=True)
def users_folder(tmp_path):
    """Two decks, of which the shorter always runs out of cards first, and an `agents.py`."""
    (tmp_path / "long.txt").write_text("60 Forest")
    (tmp_path / "short.txt").write_text("7 Island")
    shutil.copy(user_agents.__file__, tmp_path / "agents.py")


def test_json_and_the_saved_file(cli, tmp_path):
    line = "tournament --deck long.txt --deck short.txt --agent random --games 4 --out o --json"
    run = cli(*line.split())
    assert run.returncode == 0
    [pairing] = json.loads(run.stdout)["pairings"]
    assert pairing["a"] == {"deck": "long.txt", "agent": "random"}
    assert pairing["b"] == {"deck": "short.txt", "agent": "random"}
    counts = [pairing[key] for key in ("wins", "losses", "draws", "truncated", "errors")]
    assert counts == [4, 0, 0, 0, 0]
    assert (tmp_path / "o" / "results.json").read_text() == run.stdout
    assert "4/4" in run.stderr
    assert "deck 'short' has 7 cards" in run.stderr

    again = cli(*line.split())
    assert (again.stdout, "Resuming o, which has 4 games" in again.stderr) == (run.stdout, True)
    assert "4/4" in again.stderr

    refused = cli(*line.split(), "--seed", "1")
    assert refused.returncode == 2
    assert "differs in its seed" in refused.stderr
    assert (tmp_path / "o" / "results.json").read_text() == run.stdout


def test_by_default_the_bundled_decks_play(cli, tmp_path):
    before = set(tmp_path.iterdir())
    run = cli("tournament", "--games", "1")
    assert run.returncode == 0
    standings = run.stdout.partition("Standings")[2]
    assert all(f"{name} (heuristic)" in standings for name in bundled_decks())
    assert set(tmp_path.iterdir()) == before


def test_by_default_the_commander_decks_make_one_pod(cli):
    run = cli(*"tournament --format commander --games 1 --workers 1 --json".split())
    assert (run.returncode, "note:" in run.stderr) == (0, False)
    [pod] = json.loads(run.stdout)["pods"]
    assert [side["entrants"][0]["deck"] for side in pod["sides"]] == bundled_decks("commander")
    assert sorted(side["wins"] for side in pod["sides"]) == [0, 0, 0, 1]


def test_the_published_decks_play(cli, shared):
    decks = sorted((shared / "decks" / "official").glob("kld-*.txt"))
    run = cli("tournament", "--deck", *decks, "--agent", "random", "heuristic", "--games", "2")
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("workers", ["0", "2"])
def test_an_agent_in_the_working_folder_may_print(cli, workers):
    line = "tournament --deck short.txt --agent agents:Prints --games 2 --json --workers"
    run = cli(*line.split(), workers)
    assert run.returncode == 0
    assert json.loads(run.stdout)["pairings"][0]["errors"] == 0
    assert "thinking" in run.stderr


def test_forfeits_are_reported(cli):
    run = cli(*"tournament --deck long.txt --agent agents:Raises random --games 3 --json".split())
    assert run.returncode == 0
    [pairing] = json.loads(run.stdout)["pairings"]
    assert [pairing[key] for key in ("wins", "losses", "errors", "forfeits")] == [0, 3, 0, 3]
    assert "games 0, 1, 2: long (agents:Raises) forfeited: KeyError: 'no idea'" in run.stderr
    assert "(agents.py, line" in run.stderr


def test_a_comparison_can_be_exported_and_replayed(cli):
    run = cli(*"deck compare long.txt short.txt --field long.txt --games 40 --out o --json".split())
    assert (json.loads(run.stdout)["difference"], json.loads(run.stdout)["verdict"]) == (0.5, "a")
    assert "long (heuristic) is better than short" in cli("results", "o").stdout
    assert len(cli(*"results o --csv games".split()).stdout.splitlines()) == 1 + 2 * 80
    assert "short (heuristic)" in cli(*"replay o --game 40".split()).stdout


def test_tuning(cli):
    run = cli(*"deck tune short.txt --candidates long.txt --field long.txt --games 2".split())
    assert (run.returncode, run.stdout) == (0, "No swap did better than the deck as it is.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--deck lnog.txt", "did you mean 'long.txt'"),
        ("--agent randm", "did you mean 'random'"),
        ("--agent nowhere:Bot", "nowhere"),
        ("--agent agents:Frist", "Frist"),
        ("--format dual", "did you mean 'duel'"),
        ("--format two-headed-giant --players 3", "rule 810.1"),
        ("--format commander --deck long.txt", "rule 903.5a"),
        ("--games -1", "games must be"),
        ("--out long.txt", "it is a file"),
    ],
)
def test_bad_input_exits_2_with_the_cause(cli, arguments, cause):
    run = cli("tournament", *arguments.split())
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
def test_ctrl_c_ends_the_workers(command, tmp_path):
    arguments = (
        "tournament --deck long.txt --agent agents:Hangs --games 8 --workers 2 --out o".split()
    )
    with subprocess.Popen(
        [*command, *arguments],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run started in the background would pass on its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while len(list(tmp_path.glob("*.pid"))) < 2:
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.05)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate()
    assert process.returncode == 130
    assert "Traceback" not in errors
    assert "again to resume" in errors
    for path in tmp_path.glob("*.pid"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(path.stem), 0)


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize(
    ("line", "number", "shown"),
    [
        ("tournament --deck long.txt short.txt --workers 1", signal.SIGINT, "Standings"),
        ("tournament --deck long.txt short.txt --workers 0 --json", signal.SIGTERM, '"standings"'),
        ("deck compare long.txt short.txt --workers 1", signal.SIGTERM, "It was interrupted after"),
        ("deck tune long.txt --candidates short.txt --workers 0", signal.SIGINT, "Step 1 so far"),
    ],
)
def test_an_interrupted_run_prints_its_results_so_far(command, tmp_path, line, number, shown):
    flags = "--agent agents:Stalls --games 1000" + " --field short.txt" * line.startswith("deck")
    with subprocess.Popen(
        [*command, *line.split(), *flags.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while not list(tmp_path.glob("*.pid")):
                assert process.poll() is None, process.stderr.read()
                time.sleep(0.05)
        finally:
            process.send_signal(number)
        output, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (128 + number, False)
    assert shown in output


def test_a_scheduler_without_dask_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"pip install '\.\[dask\]'"):
        run_tournament(["slivers"], scheduler="tcp://127.0.0.1:8786")
