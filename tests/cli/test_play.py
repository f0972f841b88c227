import pytest

from mtg_env.cli import main


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs `mtg-env play` on some lines of input, or exceptions, and then the end of input."""

    def run(arguments, *lines, status=0):
        coming = iter(lines)

        def typed(prompt):
            line = next(coming, EOFError)
            if isinstance(line, str):
                return line
            raise line

        monkeypatch.setattr("builtins.input", typed)
        assert main(["play", *arguments.split()]) == status
        return "".join(capsys.readouterr())

    return run


def test_a_puzzle_is_won_or_lost(play):
    assert play("--puzzle the-last-word", "skip", "done", "skip", "skip").endswith("You lost.\n")
    moves = ("cast Lightning Bolt", "player_1", "pass", "1", "player_1")
    assert play("--puzzle the-last-word", *moves).endswith("You won.\n")


def test_bad_input_and_look_ups_leave_the_question_open(play):
    lines = ("", "9", "-1", "²", "9" * 5000, "card", "card zzz", "card phage", "card shock", "?")
    shown = play("--puzzle one-touch", *lines)
    assert shown.count("Type a number from 0 to 2") == 5
    assert shown.count("You have priority") == 1
    for text in ("unknown card 'zzz'", "Avatar Minion\nWhen", "Shock deals 2 damage", "concede  "):
        assert text in shown
    assert shown.endswith("You left the game unfinished.\n")


@pytest.mark.parametrize("format", ["duel", "free-for-all", "two-headed-giant", "commander"])
def test_a_person_can_concede_in_any_format(play, format):
    shown = play(f"--format {format} --seat 1 --seed 1 --agent random", "no", "skip", "concede")
    assert "player_1 (you)" in shown
    assert shown.endswith("You lost.\n")


def test_a_seed_repeats_a_whole_game(play):
    first, second = (play("--seed 2 --deck slivers slivers", *["0"] * 200) for _ in range(2))
    assert first == second
    assert first.endswith("You lost.\n")


def test_ctrl_c(play):
    assert play("--seed 1", KeyboardInterrupt, status=130).endswith("interrupted\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--deck slivers", "needs 2 decks"),
        ("--seat 2", "from 0 to 1"),
        ("--agent random random", "one for each (1), not 2"),
        ("--puzzle easy", "name one"),
        ("--puzzle one-touch --deck slivers", "leave out --deck"),
        ("--format dual", "did you mean 'duel'"),
    ],
)
def test_bad_arguments(play, arguments, message):
    assert message in play(arguments, status=2)
