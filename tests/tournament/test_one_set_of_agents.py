"""What changes on disk during a run, or before it resumes, is never blended into its results."""

import hashlib
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from lab import FIRST, forests, play, save_policy, saved_games

from mtg_env import InputError
from mtg_env.tournament import WorkerError, load_results

MEDDLES = "user_agents:Meddles:new=new,old=."
BASE = "class Base:\n    def act(self, view):\n        return 0\n"
HEIR = "from ancestor import Base\nclass Heir(Base): pass\n"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("new").mkdir()
    yield
    for module in ("ancestor", "heir", "weighted"):
        sys.modules.pop(module, None)


def games(folder):
    return [(game["result"], game["turns"], game["failures"]) for game in saved_games(folder)]


@pytest.mark.parametrize(("workers", "dies"), [(0, False), (1, False), (1, True)])
def test_a_run_plays_the_checkpoint_that_it_began_with(workers, dies, monkeypatch):
    monkeypatch.setattr("mtg_env.tournament.running.run.publish", lambda *_: None)
    agents = ["ppo:run", f"{MEDDLES},dies={dies}"]
    save_policy(Path("run"), 1)
    Path("new").rmdir()
    play(["red-green-energy"], 6, agents, out="unbroken")
    Path("new").mkdir()
    save_policy(Path("new/run"), -1)
    play(["red-green-energy"], 6, agents, workers=workers, out="meddled")
    assert games("meddled") == games("unbroken")
    with pytest.raises(InputError, match="agent 'ppo:run', which has changed"):
        play(["red-green-energy"], 6, agents, out="meddled")
    play(["red-green-energy"], 6, agents, out="other")
    assert games("other") != games("unbroken")


@pytest.mark.parametrize("workers", [0, 1])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("self.digest = open('net.pt').read()", "its digest has changed"),
        ("self.weights = open('net.pt').read()", "net.pt has changed"),
    ],
)
def test_an_agent_that_reads_new_weights_stops_the_run(workers, line, cause):
    Path("weighted.py").write_text(f"{BASE}    def __init__(self):\n        {line}\n")
    Path("net.pt").write_text("old")
    Path("new/net.pt").write_text("new")
    with pytest.raises(WorkerError, match=f"'weighted:Base'.*{cause}"):
        play(forests(9), 8, ["weighted:Base", MEDDLES], workers=workers, out="out")
    assert load_results("out").games == 2


def test_a_worker_that_starts_after_an_edit_stops_the_run():
    Path("ancestor.py").write_text(BASE)
    Path("heir.py").write_text(HEIR)
    Path("new/ancestor.py").write_text(BASE.replace("return 0", "return -1"))
    with pytest.raises(WorkerError, match="agent 'heir:Heir' is not the one"):
        play(forests(9), 8, ["heir:Heir", f"{MEDDLES},dies=true"], workers=1)


def test_an_edit_to_a_base_class_does_not_resume():
    Path("ancestor.py").write_text(BASE)
    Path("heir.py").write_text(HEIR)
    assert play(forests(9), 2, ["heir:Heir"], out="out") == play(
        forests(9), 2, ["heir:Heir"], out="out"
    )
    Path("ancestor.py").write_text(BASE.replace("return 0", "return 1"))
    with pytest.raises(InputError, match="agent 'heir:Heir', which has changed"):
        play(forests(9), 2, ["heir:Heir"], out="out")


def test_a_run_of_the_first_release_resumes_and_then_records_its_base_class():
    Path("ancestor.py").write_text(BASE)
    Path("heir.py").write_text(HEIR)
    whole = play(forests(9), 4, ["heir:Heir"], out="out")
    now = whole.configuration.agent_versions["heir:Heir"]
    with closing(sqlite3.connect("out/results.db")) as db, db:
        db.execute("DELETE FROM games WHERE id > 1")
        # It recorded the first 16 digits of the SHA-256 of heir.py.
        then = hashlib.sha256(HEIR.encode()).hexdigest()[:16]
        db.execute(
            "UPDATE tournament SET configuration = replace(configuration, ?, ?)", (now, then)
        )
    assert load_results("out").configuration.agent_versions == {"heir:Heir": then}
    assert play(forests(9), 4, ["heir:Heir"], out="out") == whole == load_results("out")


def test_a_run_plays_the_deck_that_it_began_with():
    Path("mine.txt").write_text("20 Forest")
    Path("new/mine.txt").write_text("7 Forest")
    settings = {"field": forests(9), "field_agents": [FIRST], "workers": 1, "out": "out"}
    agents = [f"{MEDDLES},dies=true"]
    assert play(["mine.txt"], 6, agents, **settings).standings[0].wins == 6
    with pytest.raises(InputError, match=r"cards of 'mine\.txt' have changed"):
        play(["mine.txt"], 6, agents, **settings)
