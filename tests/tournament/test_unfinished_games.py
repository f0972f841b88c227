"""Truncated games, errors and forfeits decide no verdict, and count alike in every figure.

Two decks of 200 Forests reach the limit of 200 turns before either runs out of cards.
"""

import json
import shutil
from pathlib import Path

import pytest
from lab import FIRST, forests, play

from mtg_env import Deck
from mtg_env.cli import main
from mtg_env.tournament import compare_decks, tune_deck, write_report
from mtg_env.tournament.reports.tuning import Swap
from mtg_env.tournament.running import referee
from mtg_env.tournament.statistics.difference import Unfinished

BLAME = "truncated games, errors or forfeits could change the verdict"
QUICK = {"agent": FIRST, "workers": 0}


def spoiling(monkeypatch, kind, is_spoiled):
    """Ends a game at once if one of its decks, as a list of names, is spoiled."""
    play_game = referee.play_game

    def spoiled(fixture, *others):
        seats = [
            seat
            for seat, deck in enumerate(fixture.match.decks)
            if is_spoiled([card.name for card in deck], fixture.seed)
        ]
        if not seats:
            return play_game(fixture, *others)
        timeline = referee.Timeline(fixture.match, fixture.seed, fixture.first)
        if kind == "truncated":
            timeline.state.end("too many objects")
            return referee.Outcome(timeline, {})
        if kind == "errors":
            return referee.Outcome(timeline, {referee.ENGINE: "a bug"})
        seat = seats[0] if kind == "forfeits" else 1 - seats[0]
        timeline.concede(seat)
        return referee.Outcome(timeline, {seat: "a bug"})

    monkeypatch.setattr(referee, "play_game", spoiled)


def test_truncated_games_leave_the_verdict_unclear_everywhere(tmp_path, capsys):
    # Both beat f7. Against f200 the short deck loses, and the long one might have won.
    comparison = compare_decks(*forests(201, 20), forests(7, 200), games=8, out=tmp_path, **QUICK)
    assert (comparison.a.truncated, comparison.b.losses) == (8, 8)
    assert comparison.unfinished == (Unfinished(truncated=8), Unfinished())
    assert (comparison.difference, comparison.verdict, comparison.reason) == (0, "unclear", BLAME)
    assert comparison.interval[0] < 0 < 0.5 < comparison.interval[1]
    saved = json.loads((tmp_path / "comparison.json").read_text())
    assert (saved["verdict"], saved["reason"]) == ("unclear", BLAME)
    assert saved["a"]["unfinished"] == {"truncated": 8, "errors": 0, "forfeits": 0}
    assert main(["results", str(tmp_path)]) == 0
    for text in (str(comparison), capsys.readouterr().out, (tmp_path / "report.html").read_text()):
        assert BLAME in text
        assert f"f201 ({FIRST}): 8 truncated" in text


@pytest.mark.parametrize("kind", ["truncated", "errors", "forfeits", "the opponent forfeits"])
@pytest.mark.parametrize("settings", [{}, {"stop_early": True, "margin": 0.4}, {"best_of": 3}])
def test_equal_decks_are_not_told_apart_by_what_befalls_one(monkeypatch, kind, settings):
    spoiling(monkeypatch, kind, lambda names, _: "Island" in names)
    decks = Deck({"Island": 10}, name="islands"), *forests(10)
    comparison = compare_decks(*decks, forests(10), games=40, **settings, **QUICK)
    assert abs(comparison.difference) == 0.5
    assert (comparison.verdict, comparison.reason) == ("unclear", BLAME)
    assert comparison.unfinished == (Unfinished(**{kind.split()[-1]: 40}), Unfinished())


def test_a_sequential_comparison_does_not_stop_for_truncations(monkeypatch):
    spoiling(monkeypatch, "truncated", lambda names, _: "Island" in names)
    decks = Deck({"Island": 9}, name="islands"), *forests(9)
    comparison = compare_decks(*decks, forests(7), games=300, stop_early=True, **QUICK)
    assert (comparison.verdict, comparison.results.games) == ("unclear", 600)


def test_a_verdict_that_a_few_truncations_cannot_change_stands(monkeypatch):
    spoiling(monkeypatch, "truncated", lambda _, seed: seed % 10 == 0)
    comparison = compare_decks(*forests(12, 7), forests(9), games=100, **QUICK)
    assert 0 < comparison.a.truncated < 25
    assert (comparison.verdict, comparison.reason) == ("a", None)
    assert "The interval allows for each of them being won or lost" in str(comparison)


def test_a_player_who_was_knocked_out_has_lost_whatever_follows():
    settings = {"format": "free-for-all", "games": 2, **QUICK}
    comparison = compare_decks(*forests(7, 8), forests(200, 201), **settings)
    assert comparison.unfinished == (Unfinished(), Unfinished())
    assert comparison.reason == "more would narrow the interval"


def test_a_comparison_of_version_1_is_judged_again(tmp_path):
    folder = Path(shutil.copytree(Path(__file__).with_name("compared-v1"), tmp_path / "out"))
    then = json.loads((folder / "comparison.json").read_text())
    assert (then["version"], then["verdict"], then["a"]["truncated"]) == (1, "b", 8)
    assert BLAME in write_report(folder).read_text("utf-8")
    now = json.loads((folder / "comparison.json").read_text())
    assert (now["version"], now["verdict"], now["difference"]) == (2, "unclear", then["difference"])
    assert now["a"].items() > then["a"].items()


@pytest.mark.parametrize("kind", ["truncated", "errors", "forfeits"])
@pytest.mark.parametrize("card", ["Island", "Swamp"], ids=["the deck's", "the swap's"])
def test_tuning_makes_no_swap_for_unfinished_games_and_says_so(monkeypatch, kind, card):
    spoiling(monkeypatch, kind, lambda names, _: card in names)
    deck = Deck({"Forest": 8, "Island": 2}, sideboard={"Swamp": 2})
    tuning = tune_deck(deck, field=forests(10), keep=["Forest"], games=4, **QUICK)
    assert (tuning.swaps, tuning.unclear) == ((), (Swap(2, "Island", "Swamp"),))
    assert tuning.data()["unfinished"][kind] == 4
    assert str(tuning).startswith("It is unclear whether these swaps help, since truncated games")


def test_ratings_rank_as_win_rates_do(monkeypatch):
    # The Islands never lose, but finish only a quarter of their games.
    spoiling(monkeypatch, "truncated", lambda names, seed: "Island" in names and seed % 4)
    results = play([Deck({"Island": 20}, name="islands"), *forests(7, 9, 11, 13)], 40)
    by_rating = sorted(range(5), key=lambda place: -results.ratings[place].rating)
    assert by_rating == [each.index for each in results.standings]
    assert by_rating[:2] == [4, 3]
