import json

import pytest
from invented_cards import NONSENSE, PRINTED

from mtg_env.cli import main

SCENARIO = """
puzzle: true
players: {A: {battlefield: [Lantern Moth]}, B: {life: 2}}
script: [{attack: [Lantern Moth], by: A}, {until: main2}, {expect: {A: {won: true}}}]
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """A command, in this process, in a folder with a card file, a deck and a puzzle."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MTG_ENV_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("mtg_env.cli._prepare_process", lambda: None)
    (tmp_path / "c.json").write_text(json.dumps(PRINTED))
    (tmp_path / "d.txt").write_text("16 Mountain\n24 lantern moth")
    (tmp_path / "s.yaml").write_text(SCENARIO)
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_check_reports_coverage(run):
    status, out, _ = run("cards check c.json --json")
    report = json.loads(out)
    assert (status, list(report)) == (0, ["supported", "unsupported"])
    assert report["supported"] == ["Lantern Moth", "Stray Spark"]
    assert NONSENSE[:-1] in report["unsupported"]["Turnip Juggler"]
    _, out, _ = run("cards check c.json")
    assert out.startswith("2 of 3 cards are supported (66.7%)")
    assert "1  juggle" in out


def test_list_and_show_include_the_file(run):
    names = json.loads(run("cards list --json --cards c.json")[1])
    assert set(names) - set(json.loads(run("cards list --json")[1])) == {
        "Lantern Moth",
        "Stray Spark",
    }
    assert "Flying" in run("cards show lantern moth --cards c.json")[1]
    status, _, error = run("cards show Turnip Juggler --cards c.json")
    assert status == 2
    assert NONSENSE[:-1] in error


def test_deck_check_tells_unsupported_from_unknown(run, tmp_path):
    (tmp_path / "d.txt").write_text("56 Mountain\n2 lantern moth\n1 turnip juggler\n1 Qqq")
    status, out, error = run("deck check d.txt --json --cards c.json")
    assert status == 2
    assert json.loads(out) == {
        "main": {"Lantern Moth": 2, "Mountain": 56, "Qqq": 1, "Turnip Juggler": 1},
        "sideboard": {},
        "commander": {},
        "unknown": ["Qqq"],
        "unsupported": ["Turnip Juggler"],
    }
    assert NONSENSE[:-1] in error


@pytest.mark.parametrize(
    "line",
    [
        "deck check d.txt",
        "deck generate --pool d.txt",
        "scenario s.yaml",
        "puzzles s.yaml --check",
        "play --deck d.txt d.txt",
        "play --puzzle s.yaml",
    ],
)
def test_commands_need_the_file_and_take_it(run, line, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda *_: "0")
    assert run(line)[0] == 2
    assert run(f"{line} --cards c.json")[0] == 0
    status, _, error = run(f"{line} --cards d.txt")
    assert status == 2
    assert "card file d.txt: it is not JSON" in error
