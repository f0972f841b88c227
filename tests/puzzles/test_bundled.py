"""Every bundled puzzle is sound, fair and not trivial."""

import json
import re
from pathlib import Path

import pytest

from mtg_env.language.english import card_text
from mtg_env.language.terms import Status, Zone
from mtg_env.puzzles import check_puzzles, score_puzzles
from mtg_env.scenario import game_from
from mtg_env.scenario.starts import find_starts

PUZZLES = find_starts("all")
EACH = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.name)
MANUAL = (Path(__file__).parents[2] / "docs/puzzles.md").read_text("utf-8")
MECHANICS = {
    "legions": "provoke morph amplify cycling sliver double.strike",
    "new-phyrexia": r"infect proliferate living.weapon /p\}",
    "kaladesh": r"crew fabricate \{e\}",
    "keywords": "cascade conspire devour exalted intimidate persist reinforce retrace unearth "
    "wither",
}


@EACH
def test_its_script_wins_against_every_defence(puzzle):
    (result,) = check_puzzles(puzzle.name, max_positions=5_000)
    assert result.reason is None


@EACH
def test_passing_loses(puzzle):
    game = game_from(puzzle.name)
    while not game.is_over:
        game.step(0)
    assert (game.winners, game.losers, game.truncated) == ((1,), (0,), None)


@EACH
def test_nothing_is_hidden_from_the_solver_or_left_to_luck(puzzle):
    for placed in puzzle.layout.board.cards:
        assert "coin" not in card_text(placed.card)
        if placed.zone == Zone.LIBRARY:
            assert placed.card.name == "Wastes"
        if placed.controller != 0:
            assert placed.zone != Zone.HAND
            assert not placed.status & Status.FACE_DOWN


def test_they_cover_every_mechanic_at_every_difficulty():
    assert len(PUZZLES) >= 40
    assert all(find_starts(each.name) == [each] for each in PUZZLES)
    for group, mechanics in MECHANICS.items():
        puzzles = find_starts(group)
        assert {each.difficulty for each in puzzles} == {"easy", "medium", "hard"}
        placed = [card for each in puzzles for card in each.layout.board.cards]
        text = " ".join({card_text(each.card) for each in placed if each.controller == 0}).lower()
        assert [word for word in mechanics.split() if not re.search(word, text)] == []


def test_random_play_seldom_solves_them():
    solved = [each.solved for seed in range(3) for each in score_puzzles("random", seed=seed)]
    assert sum(solved) < len(solved) / 20


def test_the_examples_in_the_manual(tmp_path):
    (puzzle,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "mine.yaml").write_text(puzzle)
    assert check_puzzles(tmp_path / "mine.yaml")[0].solved
    scoring, training = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    names = {}
    exec(scoring, names)
    assert len(names["results"]) == len(find_starts("easy"))
    exec(training, names)
    assert (names["terminated"], names["reward"]) == (True, -1)
    (shown,) = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    assert list(json.loads(shown)["puzzles"][0]) == list(vars(names["results"][0]))
