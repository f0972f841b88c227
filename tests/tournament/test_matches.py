"""Best of three, and sideboard plans."""

import csv
import json

import pytest
from lab import FIRST, endings, forests, play, saved_games

from mtg_env import Deck, InputError
from mtg_env.tournament import compare_decks, format_results, load_results, to_csv, to_json
from mtg_env.tournament.scheduling import sideboards
from mtg_env.tournament.statistics.records import Rate, Stage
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


@pytest.mark.parametrize("written", ["Fire", "fire/ice", "Fire // Ice"])
def test_a_plan_names_a_card_of_two_faces_as_a_deck_list_may(written):
    assert sideboards._taken([f"2 {written}"], {"Fire // Ice": 4}, "sideboard") == {
        "Fire // Ice": 2
    }


def test_a_plan_changes_the_deck_after_the_first_game(tmp_path):
    (tmp_path / "plans.yaml").write_text(
        "- {deck: mine, out: [2 plains], in: [2 Island]}\n"
        "- {deck: mine, against: f30, out: {Forest: 1}, in: Swamp}\n"
    )
    settings = {"best_of": 3, "sideboards": tmp_path / "plans.yaml"}
    own = play([MINE], 1, field=forests(20, 30, 40), **settings).profiles[0]
    # It draws its whole deck in each of six games.
    stages = own.before_boarding, own.after_boarding
    assert [{name: rate.games for name, rate in each.cards.items()} for each in stages] == [
        {"Forest": 3, "Plains": 3, "Island": 0, "Swamp": 0},
        {"Forest": 3, "Plains": 1, "Island": 2, "Swamp": 1},
    ]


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


SWAP = {"out": "2 Plains", "in": "2 Island"}
TWIN = MINE.replace(name="twin")
RIVAL = Deck({"Forest": 20}, name="rival", sideboard={"Swamp": 1})
FIELD = (RIVAL, *forests(30))


def compared(plans, decks=(MINE, TWIN), field=FIELD):
    settings = {"agent": FIRST, "games": 2, "best_of": 3, "sideboards": plans, "workers": 0}
    return compare_decks(*decks, field, **settings)


def drawn_after_boarding(comparison, place, card):
    return comparison.results.profiles[place].after_boarding.cards[card].games


@pytest.mark.parametrize("named", ["mine", "twin"])
@pytest.mark.parametrize(("against", "games"), [({}, 4), ({"against": "rival"}, 2)])
def test_both_compared_decks_get_a_plan_that_names_one(named, against, games):
    comparison = compared([{"deck": named, **against, **SWAP}])
    assert [drawn_after_boarding(comparison, place, "Island") for place in (0, 1)] == [games] * 2
    assert "The two sideboard alike" in str(comparison)


def test_a_deck_and_its_copy_are_even_with_a_plan_for_one():
    deck = Deck({"Forest": 12, "Island": 8}, name="lands", sideboard={"Longtusk Cub": 8})
    plans = [{"deck": "copy", "out": "8 Island", "in": "8 Longtusk Cub"}]
    settings = {"games": 4, "best_of": 3, "sideboards": plans, "workers": 0}
    comparison = compare_decks(deck, deck.replace(name="copy"), forests(40), **settings)
    assert comparison.a.wins == comparison.b.wins > 0


@pytest.mark.parametrize("others", [[], [{"deck": "rival"}]])
def test_the_field_boards_against_both_if_it_names_one(others):
    plan = {"deck": "rival", "against": "twin", "out": "Forest", "in": "Swamp"}
    plans = compared([plan, *others]).results.configuration.sideboards["rival"]
    assert plans["mine"] == plans["twin"] == {"Forest": 19, "Swamp": 1}


def test_plans_that_are_meant_to_differ_are_kept_and_stated():
    comparison = compared([{"deck": "mine", **SWAP}, {"deck": "twin"}])
    assert [drawn_after_boarding(comparison, place, "Island") for place in (0, 1)] == [4, 0]
    assert "The two sideboard differently against 2 of the field" in comparison.data()["finding"]


@pytest.mark.parametrize(
    ("changes", "others", "cause"),
    [
        ({"decks": (MINE, TWIN.replace(sideboard={"Island": 1}))}, [], "the sideboard has 1"),
        ({"decks": (MINE, TWIN.replace({"Forest": 7}))}, [], "main deck: 'Plains'"),
        ({"field": [RIVAL, TWIN]}, [], "it is in the field too"),
        ({}, [{"deck": "twin", "against": "f30"}], "it has plans of its own"),
    ],
)
def test_a_plan_that_cannot_be_shared_is_refused(changes, others, cause):
    with pytest.raises(InputError, match=f"only 'mine' has a plan against 'rival'.*{cause}"):
        compared([{"deck": "mine", **SWAP}, *others], **changes)


def test_a_plan_for_two_decks_of_one_name_is_refused(tmp_path):
    files = [tmp_path / folder / "mine.txt" for folder in ("old", "new")]
    for file in files:
        file.parent.mkdir()
        file.write_text("9 Forest")
    with pytest.raises(InputError, match="'mine' could be"):
        compared([{"deck": "mine"}], files)


def test_games_before_and_after_boarding_are_apart():
    # It wins each game against f7 and loses each against f30, where its Plains go out.
    deck = Deck({"Forest": 1, "Plains": 8}, name="mine", sideboard={"Island": 8})
    plans = [{"deck": "mine", "against": "f30", "out": "8 Plains", "in": "8 Island"}]
    results = play([deck], 2, field=forests(7, 30), best_of=3, sideboards=plans)
    own = results.profiles[0]
    before, after = own.before_boarding, own.after_boarding
    assert (before.games, after.games, own.games) == (Rate(2, 4), Rate(2, 4), Rate(4, 8))
    assert (own.on_the_play, own.on_the_draw) == (Rate(1, 2), Rate(1, 2))
    assert (after.on_the_play, after.on_the_draw) == (Rate(0, 2), Rate(2, 2))  # The loser starts.
    assert (own.cards["Plains"], own.cards["Island"]) == (Rate(2, 4), Rate(0, 0))
    # Each does no better or worse when drawn than when it is in the deck.
    assert after.cards["Plains"] == after.in_deck["Plains"] == Rate(2, 2)
    assert after.cards["Island"] == after.in_deck["Island"] == Rate(0, 2)

    rows = [" ".join(line.split()) for line in format_results(results).splitlines()]
    assert f"mine ({FIRST}) before 4 50.0% 50.0% 50.0%" in rows
    assert "after 4 50.0% 0.0% 100.0%" in rows
    [standing] = json.loads(to_json(results))["standings"]
    assert standing["cards"] == standing["before_boarding"]["cards"]
    assert standing["after_boarding"]["on_the_draw"]["wins"] == 2
    [line] = csv.DictReader(to_csv(results, "standings").splitlines())
    assert (line["before_boarding_on_the_draw"], line["after_boarding_on_the_draw"]) == (
        "0.5",
        "1.0",
    )
    lines = csv.DictReader(to_csv(results, "cards").splitlines())
    plains = next(line for line in lines if line["card"] == "Plains")
    assert (plains["win_rate"], plains["after_boarding_win_rate_in_deck"]) == ("0.5", "1.0")


def test_a_card_is_not_ranked_by_the_opponents_that_it_stays_in_against():
    cards = {"easy games only": Rate(80, 100), "all games": Rate(60, 100), "unseen": Rate()}
    in_deck = {"easy games only": Rate(255, 300), "all games": Rate(300, 600), "unseen": Rate()}
    stage = Stage(Rate(300, 600), Rate(), Rate(), cards, in_deck)
    assert stage.ranked_cards() == ["all games", "easy games only"]
