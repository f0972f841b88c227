"""Best of three, and sideboard plans."""

import pytest
from lab import endings, forests, play, saved_games

from mtg_env import Deck, InputError
from mtg_env.tournament import load_results
from mtg_env.tournament.statistics.records import Rate
from mtg_env.tournament.storage.rows import is_settled, match_ending

MINE = Deck({"Forest": 5, "Plains": 2}, name="mine", sideboard={"Island": 2, "Swamp": 1})


@pytest.mark.parametrize(
    ("games", "ending"),
    [
        ("WL WL", "WL"),
        ("WL LW LW", "LW"),
        ("DD WL DD WL", "WL"),
        ("WL TT", "TT"),
        ("EE", "EE"),
    ],
)
def test_a_match_goes_on_until_two_wins_or_a_mishap(games, ending):
    games = games.split()
    assert [is_settled(games[:count]) for count in range(1, len(games) + 1)][::-1] == [
        True,
        *[False] * (len(games) - 1),
    ]
    assert match_ending(games) == ending


def test_one_win_among_draws_wins_no_match():
    assert match_ending(["WL", "DD", "DD", "DD", "DD"]) == "DD"


def test_the_loser_starts_the_next_game(tmp_path):
    # Whoever starts a game wins it (103.8a), so the first to start takes the match by 2 to 1.
    results = play(forests(10), 2, best_of=3, out=tmp_path)
    assert endings(results.pairings[0]) == (1, 1, 0, 0, 0)
    assert results.profiles[0].games == Rate(3, 6)
    games = [game["result"] for game in saved_games(tmp_path)[::2]]
    assert games == ["win", "loss", "win", "loss", "win", "loss"]
    assert load_results(tmp_path) == results


def test_a_plan_changes_the_deck_after_the_first_game(tmp_path):
    (tmp_path / "plans.yaml").write_text(
        "- {deck: mine, out: [2 plains], in: [2 Island]}\n"
        "- {deck: mine, against: f30, out: {Forest: 1}, in: Swamp}\n"
    )
    settings = {"best_of": 3, "sideboards": tmp_path / "plans.yaml"}
    cards = play([MINE], 1, field=forests(20, 30, 40), **settings).profiles[0].cards
    # It draws its whole deck in each of six games.
    drawn = {name: rate.games for name, rate in cards.items()}
    assert drawn == {"Forest": 6, "Plains": 4, "Island": 2, "Swamp": 1}


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"deck": "mien"}, "did you mean 'mine'"),
        ({"against": "f21"}, "did you mean 'f20'"),
        ({"out": "Forest"}, "takes out 1 cards, and brings in 0"),
        ({"out": "Forrest", "in": "Swamp"}, "main deck.*did you mean 'Forest'"),
        ({"out": "Forest", "in": "Plains"}, "sideboard.*'Plains'"),
        ({"out": "2 Forest", "in": "2 Swamp"}, "moves 2 Swamp, and the sideboard has 1"),
        ({"inn": "Swamp"}, "inn"),
        ({}, "already has a plan against the rest"),
    ],
)
def test_a_bad_plan_is_refused(plan, cause):
    with pytest.raises(InputError, match=f"plan 2.*{cause}"):
        play(
            [MINE, *forests(20)],
            1,
            best_of=3,
            sideboards=[{"deck": "mine"}, {"deck": "mine", **plan}],
        )
