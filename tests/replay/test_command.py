"""`mtg-env replay`, `mtg-env play --save`, and the manual's examples."""

import re
from pathlib import Path

import pytest

from mtg_env import tournament
from mtg_env.cli import main
from mtg_env.replay import load_replay, record


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(line, status=0):
        assert main(line.split()) == status
        return "".join(capsys.readouterr())

    return command


def test_a_replay_is_printed_from_a_seat_or_for_a_turn(run, saved):
    assert "Mind Control" in run("replay fight.json")
    assert "Mind Control" not in run("replay fight.json --player 0")
    assert "Lightning Bolt #7 (player_0, targets" in run("replay fight.json --turn 2")


def test_a_page_is_written(run, saved):
    assert run("replay fight.json --player 0 --html out.html") == "Wrote out.html\n"
    assert Path("out.html").read_text() == load_replay(saved).html(0)


def test_control_characters_stay_inert(run, fight):
    name = "\x1b]0;title\x07\x9b2J\r\nfake\u202e\ud800"
    record(fight, [name, "\N{SNOWMAN}"], "\x1b[31m").save("odd.json")
    shown = run("replay odd.json")
    assert r"player_0: \x1b]0;title\x07\x9b2J\r\nfake\u202e\ud800" in shown
    assert "player_1: \N{SNOWMAN}" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_game_is_taken_from_a_tournaments_folder(run, fight, monkeypatch):
    def replay_of(folder, number):
        return record(fight, note=f"game {number} of {folder}")

    monkeypatch.setattr(tournament, "replay_of", replay_of)
    Path("results").mkdir()
    assert run("replay results --game 4 --save four.json") == "Wrote four.json\n"
    assert load_replay("four.json").note == "game 4 of results"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.json", "cannot read 'missing.json'"),
        (".", "say which game of its tournament with --game N"),
        ("fight.json --game 1", "'fight.json' is a file"),
        ("fight.json --player 2", "--player must be a whole number from 0 to 1"),
        ("fight.json --html ./fight.json", "would overwrite the replay file"),
        ("fight.json --html same --save same", "would overwrite the replay file"),
        ("fight.json --html no/page.html", "its folder does not exist"),
        ("fight.json --html page.html --turn 2", "--turn is for the terminal"),
        ("fight.json --save mine.json --player 0", "a replay file holds every view"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(run, saved, arguments, message):
    before = saved.read_bytes()
    assert message in run(f"replay {arguments}", status=2)
    assert list(Path().iterdir()) == [Path("fight.json")]
    assert saved.read_bytes() == before


@pytest.mark.parametrize(("leaving", "status"), [(EOFError, 0), (KeyboardInterrupt, 130)])
def test_play_saves_a_game_that_is_left_early(run, monkeypatch, leaving, status):
    lines = ["cast Lightning Bolt", "player_1"]

    def typed(prompt):
        if not lines:
            raise leaving
        return lines.pop(0)

    monkeypatch.setattr("builtins.input", typed)
    run("play --puzzle the-last-word --save mine.json", status)
    replay = load_replay("mine.json")
    assert replay.names[0].startswith("you")
    assert "player_0 cast Lightning Bolt" in replay.text(0)


def test_play_refuses_a_bad_path_before_the_game(run):
    assert run("play --save no/mine.json", status=2).startswith("mtg-env: error: cannot write")


def test_the_manuals_examples_run(run):
    manual = (Path(__file__).parents[2] / "docs" / "replays.md").read_text("utf-8")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, names)
    assert names["branch"].decisions_made == 21
    for line in re.findall(r"^mtg-env (replay game.json[^#\n]*)", manual, re.MULTILINE):
        assert run(line)
