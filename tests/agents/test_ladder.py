import json
from collections import Counter
from itertools import islice

import ladder
import pytest


def measured(capsys, *arguments):
    assert ladder.main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_an_agent_without_chance_wins_one_game_of_each_pair_against_itself(capsys):
    result = measured(capsys, "heuristic", "heuristic", "--games", "19")
    assert (result["games"], result["wins"], result["losses"]) == (20, 10, 10)
    assert result["interval"] == pytest.approx([0.2993, 0.7007], abs=1e-4)


@pytest.mark.parametrize(
    "more",
    [
        ["--deck", "slivers"],
        ["--generate", "all"],
        ["--format", "two-headed-giant"],
        ["--format", "commander"],
    ],
)
def test_the_stronger_agent_wins_from_every_seat(capsys, more):
    result = measured(capsys, "heuristic", "user_agents:First", "--games", "4", *more)
    assert (result["games"], result["wins"]) == (4, 4)


def test_every_pair_of_decks_comes_up_equally_often():
    pairs = Counter(tuple(deal.decks) for deal in islice(ladder.deals(list("abc"), 2, 0), 18))
    assert list(pairs.values()) == [2] * 9


def test_tuning_plays_other_games_than_are_reported(capsys):
    runs = [measured(capsys, "random", "--games", "2", *more) for more in ([], ["--tuning"])]
    reported, tuned = (
        {deal.seed for deal in islice(ladder.deals(["a"], 2, run["seed"]), 2000)} for run in runs
    )
    assert reported.isdisjoint(tuned)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mtcs"], "did you mean 'mcts'"),
        (["random", "--deck", "sliver"], "slivers"),
        (["random", "--seed", "-1"], "seed must be"),
        (["random", "--format", "commander", "--deck", "slivers"], "commander"),
    ],
)
def test_bad_input_exits_with_the_cause(capsys, arguments, message):
    assert ladder.main(arguments) == 2
    assert message in capsys.readouterr().err
