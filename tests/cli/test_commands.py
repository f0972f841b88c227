import json
import subprocess
import sys

import pytest

from mtg_env.build import is_compiled


def test_version_names_the_build(cli):
    assert cli("--version").stdout.endswith("(compiled)\n" if is_compiled() else "(interpreted)\n")


def test_start_up_imports_no_learning_library(tmp_path):
    code = (
        "import sys; from mtg_env.cli import main; main(['deck', 'list']); "
        "assert not {'stable_baselines3', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, capture_output=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "tournament"),
        ("tornament", "did you mean 'tournament'"),
        ("--verison", "did you mean '--version'"),
        ("deck", "check, export, generate, list"),
        ("deck chek x", "did you mean 'check'"),
        ("deck check", "FILE"),
        ("deck check missing.txt", "missing.txt does not exist"),
        ("deck list --jsn", "did you mean '--json'"),
        ("deck list extra", "extra"),
        ("cards show Thriving Rino", "did you mean 'Thriving Rhino'"),
        ("tournament --game=3", "did you mean '--games'"),
        ("tournament --games many", "--games"),
    ],
)
def test_bad_input_exits_2_with_the_cause(cli, arguments, cause):
    run = cli(*arguments.split())
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr


def test_listed_decks_pass_the_check(cli):
    names = json.loads(cli("deck", "list", "--json").stdout)
    assert cli("deck", "list").stdout.splitlines() == names
    run = cli("deck", "check", names[0])
    assert (run.returncode, run.stderr) == (0, "")


def test_listed_cards_can_be_shown(cli):
    names = json.loads(cli("cards", "list", "--json").stdout)
    assert {"Forest", "Thriving Rhino"} <= set(names)
    assert cli("cards", "list").stdout.splitlines() == names
    assert "attacks" in cli("cards", "show", "thriving rhino").stdout


def test_check_keeps_every_name_in_its_board_when_the_deck_cannot_play(cli, tmp_path):
    (tmp_path / "d.txt").write_text("56 forest\n4 Thriving Rino\nSideboard\n2 Qqqq\n1 Island")
    run = cli("deck", "check", "d.txt", "--json")
    assert run.returncode == 2
    assert json.loads(run.stdout) == {
        "main": {"Forest": 56, "Thriving Rino": 4},
        "sideboard": {"Qqqq": 2, "Island": 1},
        "commander": {},
        "unknown": ["Qqqq", "Thriving Rino"],
        "unsupported": [],
    }
    assert "did you mean 'Thriving Rhino'" in run.stderr


def test_check_passes_a_casual_deck_with_notices_and_prints_a_readable_list(cli, tmp_path):
    (tmp_path / "d.txt").write_text("10 Forest\n5 Thriving Rhino\nSB: 1 Island")
    run = cli("deck", "check", "d.txt")
    assert run.returncode == 0
    assert "15 cards" in run.stderr
    assert "5 Thriving Rhino" in run.stderr
    (tmp_path / "again.txt").write_text(run.stdout)
    assert cli("deck", "check", "again.txt").stdout == run.stdout


def test_commander_decks_are_listed_and_checked(cli, tmp_path):
    names = json.loads(cli("deck", "list", "--format", "commander", "--json").stdout)
    assert len(names) == 4
    legal = cli("deck", "check", names[0], "--format", "commander")
    assert (legal.returncode, legal.stderr) == (0, f"deck {names[0]!r} is legal in Commander\n")
    (tmp_path / "mine.txt").write_text(legal.stdout.replace("18 Plains", "19 Island"))
    run = cli("deck", "check", "mine.txt", "--format", "commander", "--json")
    assert run.returncode == 2
    assert json.loads(run.stdout)["commander"] == {"Depala, Pilot Exemplar": 1}
    assert "903.5a" in run.stderr
    assert "903.5d" in run.stderr
