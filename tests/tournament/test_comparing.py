"""`compare_decks` and `tune_deck`."""

import json

import pytest
from lab import FIRST, forests, saved_games

from mtg_env import Deck, InputError, load_deck
from mtg_env.tournament import compare_decks, tune_deck, write_report
from mtg_env.tournament.reports.tuning import Swap

CUBS = Deck({"Forest": 24, "Longtusk Cub": 18, "Thriving Rhino": 18}, name="cubs")
# It has no red mana, so these are blanks.
BLANKS = CUBS.replace({"Forest": 24, "Thriving Rhino": 18, "Welding Sparks": 18}, name="blanks")
FIELD = ["slivers", "red-green-provoke"]


def test_the_difference_is_over_the_whole_field():
    field = forests(7, 15, 25, 40)
    comparison = compare_decks(*forests(10, 30), field, agent=FIRST, games=20, workers=0)
    assert (comparison.a.win_rate, comparison.b.win_rate) == (0.25, 0.75)
    assert (comparison.difference, comparison.verdict) == (-0.5, "b")
    assert comparison.interval == pytest.approx((-0.5, -0.5), abs=0.05)
    assert "f30 (user_agents:First) is better" in str(comparison)


def test_the_text_and_the_report_give_the_change_and_the_answer(tmp_path):
    [short], long = forests(7), Deck({"Forest": 5, "Island": 20}, name="<b>")
    text = str(
        compare_decks(long, short, forests(15), agent=FIRST, games=20, workers=0, out=tmp_path)
    )
    assert text.startswith("A is B with +20 Island, -2 Forest\n")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert f"&lt;b&gt; ({FIRST}) is better than f7" in page
    assert "+100.00 points" in page
    assert write_report(tmp_path).read_text("utf-8") == page


def test_a_deck_and_its_copy_play_the_same_games():
    comparison = compare_decks(CUBS, CUBS.replace(name="copy"), FIELD, games=50, workers=0)
    assert 0 < comparison.a.wins == comparison.b.wins < 100
    assert (comparison.difference, comparison.verdict) == (0, "unclear")
    assert -0.03 < comparison.interval[0] < 0 < comparison.interval[1] < 0.03


def test_it_stops_early_on_a_clear_difference_and_resumes_to_the_same_answer(tmp_path):
    settings = {"games": 100_000, "stop_early": True, "workers": 0, "out": tmp_path}
    comparison = compare_decks(CUBS, BLANKS, FIELD, **settings)
    assert comparison.verdict == "a"
    assert comparison.results.games < 2_000
    assert "stopped early" in str(comparison)
    assert compare_decks(CUBS, BLANKS, FIELD, **settings) == comparison
    assert json.loads((tmp_path / "comparison.json").read_text()) == comparison.data()


def test_it_stops_early_within_a_margin():
    settings = {"games": 100_000, "stop_early": True, "margin": 0.05, "workers": 0}
    comparison = compare_decks(*forests(10, 11), forests(7, 20), agent=FIRST, **settings)
    assert (comparison.verdict, comparison.results.games < 2_000) == ("even", True)


def test_pods_are_compared_too():
    settings = {"agent": FIRST, "games": 30, "format": "free-for-all", "workers": 0}
    assert compare_decks(*forests(30, 9), forests(7, 15), **settings).difference == 1


def test_tuning_swaps_blanks_for_a_creature_and_confirms_it_on_other_deals(tmp_path):
    deck = BLANKS.replace(sideboard={"Verdurous Gearhulk": 6, "Aether Meltdown": 4})
    settings = {"copies": 4, "swaps": 1, "keep": ["forest"], "games": 200, "workers": 0}
    tuning = tune_deck(deck, field=FIELD[:1], **settings, out=tmp_path)
    assert tuning.swaps == (Swap(4, "Welding Sparks", "Verdurous Gearhulk"),)
    assert tuning.deck.sideboard == {
        "Aether Meltdown": 4,
        "Verdurous Gearhulk": 2,
        "Welding Sparks": 4,
    }
    assert tuning.is_confirmed
    assert load_deck(tmp_path / "tuned.txt").boards() == tuning.deck.boards()
    searched, fresh = (
        {g["seed"] for g in saved_games(tmp_path / f)} for f in ("step-1", "confirmation")
    )
    assert (len(searched), len(fresh), searched & fresh) == (100, 200, set())
    assert tune_deck(deck, field=FIELD[:1], **settings, out=tmp_path) == tuning


def test_tuning_keeps_a_deck_that_no_swap_helps():
    [deck], lands = forests(9), Deck({"Island": 4, "Swamp": 4})
    tuning = tune_deck(deck, lands, forests(7, 20), agent=FIRST, games=4, workers=0)
    assert (tuning.swaps, tuning.confirmation, tuning.deck.main) == ((), None, deck.main)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "no sideboard"),
        ({"candidates": Deck({"Longtusk Cub": 4})}, "no candidate can be swapped in"),
        ({"candidates": Deck({"Longtusk Club": 4})}, "did you mean 'Longtusk Cub'"),
        ({"candidates": BLANKS, "keep": ["Forrest"]}, "did you mean 'Forest'"),
        ({"candidates": BLANKS, "games": 5}, "even number"),
        ({"candidates": BLANKS, "copies": 0}, "copies"),
    ],
)
def test_bad_arguments(settings, cause):
    with pytest.raises(InputError, match=cause):
        tune_deck(CUBS, **settings, workers=0)


def test_tuning_replaces_no_file_of_the_users(tmp_path):
    (tmp_path / "tuned.txt").write_text("60 Forest")
    with pytest.raises(InputError, match="would be replaced"):
        tune_deck(CUBS, BLANKS, out=tmp_path)
