import json
from math import log10

import pytest
from lab import FIRST, endings, forests, play

from mtg_env.decks import Deck, bundled_decks
from mtg_env.errors import InputError
from mtg_env.tournament import Entrant, format_results, run_tournament, to_csv, to_json
from mtg_env.tournament.statistics.records import Rate


def test_results_are_from_the_side_of_the_earlier_entrant():
    results = play(forests(20, 7, 40), 3, ["random"])
    assert [(each.a.deck, each.b.deck, endings(each)) for each in results.pairings] == [
        ("f20", "f7", (3, 0, 0, 0, 0)),
        ("f20", "f40", (0, 3, 0, 0, 0)),
        ("f7", "f40", (0, 3, 0, 0, 0)),
    ]
    assert [each.wins for each in results.standings] == [6, 3, 0]
    wins = [[cell and cell.wins for cell in row] for row in results.matrix]
    assert wins == [[None, 3, 0], [0, None, 0], [3, 3, None]]
    assert [each.share for each in results.equilibrium] == [0, 0, 1]


def test_each_deck_is_entered_with_each_agent():
    results = play(forests(7, 8), 1, ["random", "heuristic"])
    assert results.configuration.entrants == tuple(
        Entrant(deck, agent) for deck in ("f7", "f8") for agent in ("random", "heuristic")
    )
    assert [each.games for each in results.pairings] == [1] * 6


@pytest.mark.parametrize("copies", [1, 2])
def test_in_a_mirror_match_each_side_starts_half_the_games(copies):
    # The starting player skips a draw (103.8a), so the other runs out on their fourth turn.
    results = play(forests(10) * copies, 6)
    [pairing] = results.pairings
    assert endings(pairing) == (3, 3, 0, 0, 0)
    assert endings(results.starter) == (6, 0, 0, 0, 0)
    assert results.turns == {8: 6}
    for profile in results.profiles:
        assert (profile.on_the_play, profile.on_the_draw) == (Rate(3, 3), Rate(0, 3))
        assert (profile.mean_turns, profile.mulligan_rate) == (8, 0)
    assert "#2" in format_results(results)


def test_a_truncated_game_is_not_a_win():
    results = play(forests(200), 2)
    [pairing] = results.pairings
    assert endings(pairing) == (0, 0, 0, 2, 0)
    assert sum(pairing.truncation_reasons.values()) == 2
    assert [each.rating for each in results.ratings] == [0, 0]


def test_a_field_meets_the_challengers_and_not_itself():
    results = play(forests(9, 30), 2, field=forests(7, 20), field_agents=["random"])
    assert [(each.a.deck, str(each.b), each.wins) for each in results.pairings] == [
        ("f9", "f7 (random)", 2),
        ("f9", "f20 (random)", 0),
        ("f30", "f7 (random)", 2),
        ("f30", "f20 (random)", 2),
    ]
    assert results.equilibrium == ()


def test_only_the_challengers_of_a_field_are_ranked():
    results = play(forests(9, 30), 200, field=forests(7, 20, 40, 50))
    assert [(each.entrant.deck, each.win_rate) for each in results.standings] == [
        ("f30", 0.5),
        ("f9", 0.25),
    ]
    # Odds of one to three against the field, and even odds.
    assert [each.rating for each in results.ratings] == pytest.approx([-400 * log10(3), 0], abs=1)
    ranked = format_results(results).partition("Against the field of 4")[2]
    assert (ranked.count("f30"), "f7" in ranked) == (2, False)
    assert [each["deck"] for each in json.loads(to_json(results))["standings"]] == ["f30", "f9"]
    assert len(to_csv(results, "standings").splitlines()) == 3


@pytest.mark.parametrize("format", ["free-for-all", "two-headed-giant"])
def test_nor_is_the_field_of_a_larger_table_ranked(format):
    results = play(forests(9), 2, field=forests(7, 20), format=format)
    assert ([each.index for each in results.standings], len(results.ratings)) == ([0], 1)
    assert {place for team in results.teams for place in team.places} <= {0}


def test_an_agent_can_meet_a_field_of_agents_on_its_own_decks():
    results = play(forests(9), 2, field_agents=["random", "heuristic"])
    assert [(each.a.agent, str(each.b)) for each in results.pairings] == [
        (FIRST, "f9 (random)"),
        (FIRST, "f9 (heuristic)"),
    ]


def test_a_card_counts_in_the_games_in_which_it_is_drawn():
    # The short deck draws all of its cards and loses. The long one sees 7 or 8 of its 40.
    short = Deck({"Forest": 6, "Island": 1}, name="short", sideboard={"Swamp": 1})
    long = Deck({"Forest": 39, "Plains": 1}, name="long")
    lost, won = play([short, long], 1000).profiles
    assert lost.cards == {"Forest": Rate(0, 1000), "Island": Rate(0, 1000), "Swamp": Rate(0, 0)}
    assert won.cards["Forest"] == Rate(1000, 1000)
    assert won.cards["Plains"].wins == won.cards["Plains"].games
    assert won.cards["Plains"].games == pytest.approx(1000 * 7.5 / 40, abs=50)


def test_agents_and_decks_are_ranked_by_their_games_against_the_others():
    # The longer deck wins, unless its agent forfeits. Between two that do, the starter loses.
    raises = "user_agents:Raises"
    results = play(forests(7, 20), 2, [raises, FIRST])
    agents = [(agent, each.wins, each.losses) for agent, each in results.by_agent.items()]
    assert agents == [(FIRST, 8, 0), (raises, 0, 8)]
    decks = [(deck, each.wins, each.losses) for deck, each in results.by_deck.items()]
    assert decks == [("f20", 5, 3), ("f7", 3, 5)]
    assert "Each agent against the others" in format_results(results)
    assert play(forests(7, 20), 2).by_deck == {}


def test_mulligans_are_counted():
    # The heuristic keeps no hand of seven lands.
    eager, calm = play(forests(30), 4, ["heuristic", FIRST]).profiles
    assert (eager.mulligan_rate, calm.mulligan_rate) == (1, 0)


def test_any_number_of_workers_gives_the_same_results():
    def results(workers, seed):
        return play(bundled_decks()[:2], 9, ["random", "heuristic"], seed=seed, workers=workers)

    alone = results(0, seed=5)
    assert alone.errors == alone.forfeits == 0
    assert to_json(results(3, seed=5)) == to_json(alone)
    assert results(0, seed=6).pairings != alone.pairings


def test_every_deck_is_checked_before_any_game(tmp_path):
    decks = [*forests(20, 6), Deck({"Forrest": 20}), "no-such-deck"]
    with pytest.raises(InputError, match=r"(?s)at least 7.*Forrest.*no-such-deck"):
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
        ({"workers": -1}, "workers"),
        ({"workers": 2, "scheduler": "tcp://127.0.0.1:1"}, "workers of its own"),
        ({"scheduler": 8786}, "address"),
        ({"out": __file__}, "it is a file"),
        ({"out": 3}, "folder's path"),
        ({"field": []}, "field is empty"),
        ({"field": ["slivers"], "swiss": True}, "no field"),
        ({"swiss": True, "rounds": 9}, "from 1 to 8"),
        ({"swiss": True, "format": "commander"}, "two players"),
        ({"rounds": 3}, "only a Swiss"),
        ({"best_of": 2}, "best_of"),
        ({"best_of": 3, "format": "commander"}, "two players"),
        ({"sideboards": []}, "best of 3"),
        ({"time_limit": 0}, "time_limit"),
        ({"time_limit": float("nan")}, "time_limit"),
        ({"trajectories": True}, "folder"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run_tournament(**arguments)
