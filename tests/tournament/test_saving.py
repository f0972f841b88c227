"""Results are saved as they come, resume exactly, and never replace anything else."""

import csv
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
import user_agents
from filelock import FileLock
from lab import endings, forests, play, saved_games

from mtg_env import Deck, InputError
from mtg_env.tournament import format_results, load_results, replay_of, to_csv, to_json
from mtg_env.tournament.running import run

FIXTURE = Path(__file__).with_name("results-v1.db")
DECKS = ["red-green-energy", "zombie-amplify", "slivers"]
posix = pytest.mark.skipif(os.name == "nt", reason="needs signals and limits on files")


def dump(folder):
    with closing(sqlite3.connect(folder / "results.db")) as connection:
        return list(connection.iterdump())


def command(folder, *flags):
    start = [sys.executable, "-P", "-m", "mtg_env", "tournament"]
    return [*start, "--deck", *DECKS, "--out", str(folder), *flags]


def games_in(folder):
    with suppress(InputError):
        return load_results(folder).games
    return 0


def test_version_1_is_read():
    results = load_results(FIXTURE)
    assert results.configuration.decks["f9"] == Deck({"Forest": 9}, name="f9")
    assert (results.configuration.seed, results.configuration.best_of) == (7, 3)
    assert [(str(each.b), endings(each), each.opponent_forfeits) for each in results.pairings] == [
        ("f7 (random)", (2, 0, 0, 0, 0), 0),
        ("f7 (user_agents:Raises)", (2, 0, 0, 0, 0), 4),
        ("f20 (random)", (0, 2, 0, 0, 0), 0),
        ("f20 (user_agents:Raises)", (2, 0, 0, 0, 0), 4),
    ]
    assert json.loads(to_json(results))["version"] == 2
    replay = replay_of(FIXTURE, 0)
    assert [replay.names[seat] for seat in replay.winners] == ["f9 (user_agents:First)"]


@pytest.mark.parametrize("settings", [{}, {"swiss": True}, {"best_of": 3}])
def test_resuming_plays_only_the_missing_games(tmp_path, monkeypatch, settings):
    monkeypatch.setattr("mtg_env.tournament.running.run.publish", lambda *_: None)
    whole = play(DECKS, 7, ["random"], out=tmp_path / "whole", **settings)
    shutil.copytree(tmp_path / "whole", tmp_path / "part")
    with closing(sqlite3.connect(tmp_path / "part" / "results.db")) as connection, connection:
        lost = connection.execute("DELETE FROM games WHERE match / 2 IN (pod, 3)").rowcount
    assert f"of {whole.games} " in format_results(load_results(tmp_path / "part"))
    played = []
    save = run.Run._save
    monkeypatch.setattr(run.Run, "_save", lambda *both: played.extend(both[1]) or save(*both))
    assert play(DECKS, 7, ["random"], out=tmp_path / "part", **settings) == whole
    assert sum(len(each.rows) for each in played) == lost
    assert dump(tmp_path / "part") == dump(tmp_path / "whole")
    assert load_results(tmp_path / "part") == whole


@posix
def test_after_kill_9_resuming_gives_the_results_of_an_unbroken_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(user_agents.__file__, tmp_path)
    flags = "--agent user_agents:Slow --games 40 --workers 2".split()
    with subprocess.Popen(command("part", *flags), stderr=subprocess.PIPE) as process:
        while not games_in("part"):
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
        process.stderr.read()  # It ends only once the workers, who share it, have gone too.
    assert games_in("part") < 120
    for folder in ("whole", "part"):
        play(DECKS, 40, ["user_agents:Slow"], out=folder)
    assert dump(tmp_path / "part") == dump(tmp_path / "whole")
    for name in ("results.json", "report.html"):
        assert Path("part", name).read_bytes() == Path("whole", name).read_bytes()


@posix
def test_after_a_full_disk_resuming_gives_the_results_of_an_unbroken_run(tmp_path):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    line = command(tmp_path / "part", "--games", "150", "--workers", "1")
    stopped = subprocess.run(line, preexec_fn=fill_the_disk, capture_output=True, text=True)
    assert stopped.returncode == 1
    assert "run the same command to go on" in stopped.stderr
    assert "Traceback" not in stopped.stderr
    assert 0 < games_in(tmp_path / "part") < 450
    for folder in ("whole", "part"):
        play(DECKS, 150, ["heuristic"], out=tmp_path / folder)
    assert dump(tmp_path / "part") == dump(tmp_path / "whole")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    play([Deck({"Forest": 9}, name="=1+1"), *forests(7)], 2, out=folder)
    return folder


@pytest.mark.parametrize(
    ("change", "what"),
    [
        ({"seed": 1}, r"seed \(0 there, 1 here\)"),
        ({"games": 4}, r"games \(2 there, 4 here\)"),
        ({"best_of": 3}, r"best of \(1 there, 3 here\)"),
        ({"decks": [Deck({"Island": 9}, name="=1+1"), *forests(7)]}, "decks"),
    ],
)
def test_another_configuration_changes_nothing(saved, change, what):
    before = {path: path.read_bytes() for path in saved.rglob("*.*")}
    settings = {"decks": [Deck({"Forest": 9}, name="=1+1"), *forests(7)], "games": 2, **change}
    with pytest.raises(InputError, match=f"differs in its {what};"):
        play(**settings, out=saved)
    assert {path: path.read_bytes() for path in saved.rglob("*.*")} == before


def test_an_agent_that_has_changed_does_not_resume(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    source = Path(shutil.copy(user_agents.__file__, tmp_path / "changing_agents.py"))
    play(forests(7), 2, ["changing_agents:First"], out=tmp_path / "out")
    source.write_text(source.read_text().replace("return 0", "return 1"))
    with pytest.raises(InputError, match="'changing_agents:First', which has changed"):
        play(forests(7), 2, ["changing_agents:First"], out=tmp_path / "out")


WEIGHTED = """
from pathlib import Path
from mtg_env.envs.policy import PolicyAgent

def make():
    agent = PolicyAgent(lambda seen, masks: [0])
    agent.digest = Path(__file__).with_name("weights").read_text()
    return agent
"""


@pytest.mark.parametrize(("module", "changed"), [("taught", "weights"), ("edited", "edited.py")])
def test_an_agent_made_by_a_function_does_not_resume_with_other_weights_or_code(
    tmp_path, monkeypatch, module, changed
):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / f"{module}.py").write_text(WEIGHTED)
    (tmp_path / "weights").write_text("the same for more than sixteen letters")
    spec = f"{module}:make"
    for _ in range(2):
        assert play(forests(7), 2, [spec], out=tmp_path / "out").games > 0
    with (tmp_path / changed).open("a") as file:
        file.write("pass")
    with pytest.raises(InputError, match="which has changed"):
        play(forests(7), 2, [spec], out=tmp_path / "out")


@pytest.mark.parametrize("name", ["results.db", "results.json", "report.html"])
def test_a_file_that_is_not_ours_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine " * 100)
    with pytest.raises(InputError, match=name):
        play(forests(7), 2, out=tmp_path)
    assert (tmp_path / name).read_text() == "mine " * 100


def test_two_runs_cannot_share_a_folder(tmp_path):
    with FileLock(tmp_path / ".lock"), pytest.raises(InputError, match="another run"):
        play(forests(7), 2, out=tmp_path)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("PRAGMA user_version = 2", "version 2"),
        ("PRAGMA application_id = 0", "did not write it"),
        ("UPDATE tournament SET configuration = '{}'", "no 'format'"),
        ("UPDATE games SET endings = 'X'", "cannot read"),
        ("DROP TABLE games", "no such table"),
    ],
)
def test_a_damaged_database_is_refused(tmp_path, damage, cause):
    with closing(sqlite3.connect(shutil.copy(FIXTURE, tmp_path / "results.db"))) as db, db:
        db.execute(damage)
    with pytest.raises(InputError, match=cause):
        load_results(tmp_path)


def test_answers_that_no_longer_fit_make_no_replay(tmp_path):
    with closing(sqlite3.connect(shutil.copy(FIXTURE, tmp_path / "results.db"))) as db, db:
        db.execute("UPDATE games SET turns = turns + 1")
    with pytest.raises(InputError, match="another game"):
        replay_of(tmp_path, 0)
    with pytest.raises(InputError, match="no game 4"):
        replay_of(tmp_path, 4)


def test_exports_keep_a_name_from_being_a_formula(saved):
    with (saved / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
        standings = [(row["deck"], row["wins"]) for row in csv.DictReader(file)]
    assert standings == [("'=1+1", "2"), ("f7", "0")]
    winners = [game["entrant"] for game in saved_games(saved) if game["result"] == "win"]
    assert winners == ["'=1+1 (user_agents:First)"] * 2
    assert "Forest,2,2,1.0," in to_csv(load_results(saved), "cards")
    assert (saved / "results.json").read_text() == to_json(load_results(saved))


@pytest.mark.parametrize(
    ("name", "as_wide"), [("赤単", "abcd"), ("Noe\u0308l", "Noel"), ("\x1b[2J", r"\x1b[2J")]
)
def test_columns_line_up_and_names_stay_text(name, as_wide):
    def table(name):
        return format_results(play([Deck({"Forest": 9}, name=name)], 2))

    assert table(name).replace(name, as_wide) == table(as_wide)
    assert "\x1b" not in table(name)
