import multiprocessing

import pytest

import mtg_agents
from mtg_env.decks import Deck, bundled_decks
from mtg_env.errors import IllegalActionError, InputError
from mtg_env.game import Game
from mtg_env.tournament import Entrant, WorkerError, format_results, load_results, run_tournament


def forests(count):
    """With only lands, whoever first draws from an empty library loses (704.5b)."""
    return Deck({"Forest": count}, name=f"{count} forests")


def endings(pairing):
    return pairing.wins, pairing.losses, pairing.draws, pairing.truncated, pairing.errors


def test_results_are_from_the_side_of_the_earlier_entrant():
    decks = [forests(20), forests(7), forests(40)]
    results = run_tournament(decks, ["random"], games=3, workers=1)
    assert [(each.a.deck, each.b.deck, endings(each)) for each in results.pairings] == [
        ("20 forests", "7 forests", (3, 0, 0, 0, 0)),
        ("20 forests", "40 forests", (0, 3, 0, 0, 0)),
        ("7 forests", "40 forests", (0, 3, 0, 0, 0)),
    ]
    assert [each.wins for each in results.standings] == [6, 3, 0]


def test_each_deck_is_entered_with_each_agent():
    results = run_tournament([forests(7), forests(8)], ["random", "heuristic"], games=1, workers=1)
    assert results.configuration.entrants == (
        Entrant("7 forests", "random"),
        Entrant("7 forests", "heuristic"),
        Entrant("8 forests", "random"),
        Entrant("8 forests", "heuristic"),
    )
    assert [each.games for each in results.pairings] == [1] * 6


@pytest.mark.parametrize("copies", [1, 2])
def test_in_a_mirror_match_each_side_starts_half_the_games(copies):
    # The starting player skips a draw (103.8a), and so wins.
    results = run_tournament([forests(10)] * copies, ["user_agents:First"], games=6, workers=1)
    [pairing] = results.pairings
    assert endings(pairing) == (3, 3, 0, 0, 0)
    assert "#2" in format_results(results)


def test_a_truncated_game_is_not_a_win():
    [pairing] = run_tournament([forests(200)], ["user_agents:First"], games=2, workers=1).pairings
    assert endings(pairing) == (0, 0, 0, 2, 0)
    assert sum(pairing.truncation_reasons.values()) == 2


def test_any_number_of_workers_gives_the_same_results():
    def play(workers, seed):
        decks, agents = bundled_decks()[:2], ["random", "heuristic"]
        return run_tournament(decks, agents, games=9, seed=seed, workers=workers)

    alone = play(1, seed=5)
    assert alone.errors == 0
    assert play(3, seed=5) == alone
    assert play(1, seed=6).pairings != alone.pairings
    assert multiprocessing.active_children() == []


def test_errors_are_counted_apart_and_can_be_played_again():
    deck, agents = forests(20), ["random", "user_agents:Illegal"]
    results = run_tournament([deck], agents, games=12, workers=2)
    assert results == run_tournament([deck], agents, games=12, workers=1)
    [pairing] = results.pairings
    assert endings(pairing) == (0, 0, 0, 0, 12)
    assert [failure.game for failure in pairing.failures] == list(range(10))
    failure = pairing.failures[-1]
    assert failure.cause.startswith("IllegalActionError")
    game = Game([deck, deck], seed=failure.seed, first=failure.first)
    with pytest.raises(IllegalActionError):
        game.play(list(map(mtg_agents.make, agents, failure.agent_seeds)))


def test_a_dead_worker_ends_the_run_with_its_cause():
    with pytest.raises(WorkerError, match=r"exit code 3 .*user_agents:Dies"):
        run_tournament([forests(20)], ["user_agents:Dies"], games=4, workers=2)
    assert multiprocessing.active_children() == []


def test_results_are_saved(tmp_path):
    results = run_tournament([forests(7)], ["random"], games=2, workers=1, out=tmp_path)
    assert load_results(tmp_path) == results


def test_every_deck_is_checked_before_any_game(tmp_path):
    decks = [forests(20), Deck({"Forrest": 20}), forests(6), "no-such-deck"]
    with pytest.raises(InputError, match=r"(?s)Forrest.*at least 7.*no-such-deck"):
        run_tournament(decks, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"decks": []}, "empty"),
        ({"decks": "a-deck"}, "must be a list"),
        ({"decks": [Deck({"Forest": 7}), Deck({"Island": 7})]}, "two different decks"),
        ({"agents": "random"}, "must be a list"),
        ({"agents": ["random", "heuristik"]}, "heuristic"),
        ({"format": "dual"}, "duel"),
        ({"players": 3}, r"duel format is for 2 players, not 3 \(rule 100\.1a\)"),
        ({"format": "free-for-all", "players": 2}, r"3 to 6 players, not 2 \(rule 806\.1\)"),
        ({"format": "free-for-all", "players": 3.5}, r"not 3\.5"),
        ({"format": "two-headed-giant", "players": 2}, r"rule 810\.1"),
        ({"format": "commander", "players": 5}, r"rule 903\.2"),
        ({"format": "commander", "decks": ["slivers", "simic-infect"]}, r"(?s)903\.3.*simic"),
        ({"decks": ["commander-wort"]}, "choose the commander format"),
        ({"format": "free-for-all", "agents": ["random", "heuristic"]}, "35,960 pods"),
        ({"format": ["duel"], "decks": ["slivers"]}, "format"),
        ({"games": 0}, "games"),
        ({"games": 2.5}, "games"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**63}, "seed"),
        ({"workers": 0}, "workers"),
        ({"out": __file__}, "it is a file"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run_tournament(**arguments)
