"""A run that is interrupted has its results so far."""

import signal
from itertools import count

import pytest
from lab import FIRST, forests, play

from mtg_env import Deck
from mtg_env.tournament import compare_decks, format_results, tune_deck
from mtg_env.tournament.reports.tuning import Swap
from mtg_env.tournament.running import referee
from mtg_env.tournament.running.stopping import handling, uninterrupted

LANDS = Deck({"Forest": 12, "Island": 8}, name="lands", sideboard={"Longtusk Cub": 4})


@pytest.fixture
def stopped(monkeypatch):
    """What a call has when it is interrupted after so many games, played two at a time."""
    monkeypatch.setattr("mtg_env.tournament.scheduling.schedule._FASTEST_GROWTH", 1)

    def so_far(games, function, /, *arguments, **settings):
        play_game, played = referee.play_game, count()

        def interrupting(*given):
            if next(played) == games:
                raise KeyboardInterrupt
            return play_game(*given)

        monkeypatch.setattr(referee, "play_game", interrupting)
        with pytest.raises(KeyboardInterrupt) as stop:
            function(*arguments, **settings, workers=0)
        return stop.value.so_far

    return so_far


def test_a_tournament_has_played_all_its_pairings_alike(stopped):
    results = stopped(15, play, forests(7, 9, 12), 1000)
    assert [pod.games for pod in results.pods] == [6, 4, 4]
    assert "14 of 3,000 games" in format_results(results)


@pytest.mark.parametrize("settings", [{}, {"swiss": True}, {"best_of": 3}])
def test_a_tournament_without_a_game(stopped, settings):
    results = stopped(0, play, forests(7, 9, 12), 1000, **settings)
    assert format_results(results) == "No game has finished yet."


@pytest.mark.parametrize(("games", "difference", "verdict"), [(6, 0.5, "unclear"), (166, 0.5, "a")])
def test_a_comparison_is_of_the_deals_that_all_have_played(stopped, games, difference, verdict):
    decks = *forests(12, 7), forests(9, 20)
    comparison = stopped(games, compare_decks, *decks, agent=FIRST)
    assert (comparison.difference, comparison.verdict) == (difference, verdict)
    assert f"It was interrupted after {games} of 4,000 games" in str(comparison)
    assert f"are compared: {games // 8 * 4} games each" in str(comparison)
    assert comparison.data()["interrupted"]


def test_a_tuning_has_the_best_swaps_of_its_step(stopped):
    tuning = stopped(21, tune_deck, LANDS, field=forests(40), copies=4, keep=["Forest"])
    assert (tuning.swaps, tuning.is_confirmed) == ((), False)
    leaders = [(each["deck"], each["wins"] + each["losses"]) for each in tuning.data()["leaders"]]
    assert leaders == [("lands", 10), ("lands; -4 Island, +4 Longtusk Cub", 10)]
    assert str(tuning).startswith("Step 1 so far")


def test_a_tuning_has_its_swaps_and_part_of_their_confirmation(stopped):
    settings = {"copies": 4, "swaps": 1, "keep": ["Forest"], "games": 10}
    tuning = stopped(25, tune_deck, LANDS, field=forests(40), **settings)
    assert tuning.swaps == (Swap(4, "Island", "Longtusk Cub"),)
    assert tuning.confirmation.results.games == 4
    assert str(tuning).endswith("Not confirmed: it was interrupted.")


def test_an_interrupt_waits_until_games_are_counted():
    events = []
    with handling([signal.SIGINT], lambda *_: events.append("signal")), uninterrupted():
        signal.raise_signal(signal.SIGINT)
        events.append("counted")
    assert events == ["counted", "signal"]
