"""Tournaments of more than two players."""

import json
from collections import Counter
from itertools import combinations, pairwise
from math import factorial
from pathlib import Path

import pytest

import mtg_agents
from mtg_env import Game, InputError
from mtg_env.decks import Deck, bundled_decks
from mtg_env.tournament import format_results, load_results, run_tournament
from mtg_env.tournament.pods import places_in, round_robin
from mtg_env.tournament.schedule import set_up
from mtg_env.tournament.storage import to_json
from mtg_env.tournament.tables import format_failures

FREE, TEAMS = "free-for-all", "two-headed-giant"
FIXTURES = [Path(__file__).with_name(f"results-v1-{name}.json") for name in ("pods", "teams")]


def forests(*counts):
    """With only lands, whoever first draws from an empty library loses (704.5b)."""
    return [Deck({"Forest": count}, name=f"f{count}") for count in counts]


def play(decks, format, games, agents=("user_agents:First",), **settings):
    return run_tournament(decks, agents, format=format, games=games, **{"workers": 1, **settings})


def endings(record):
    return tuple(record.counts().values())


def rows(results):
    return [" ".join(line.split()) for line in format_results(results).splitlines()]


@pytest.mark.parametrize(("players", "teams"), [(3, 0), (4, 0), (5, 0), (6, 0), (4, 1)])
def test_in_every_round_each_entrant_has_each_seat_and_starts_once(players, teams):
    for sides in round_robin(6, players, teams):
        for start in range(0, 3 * players, players):
            setups = [set_up(9, sides, game) for game in range(start, start + players)]
            once = sorted(places_in(sides))
            for seat in range(players):
                assert sorted(setup.seats[seat] for setup in setups) == once
            assert sorted(setup.seats[setup.first] for setup in setups) == once


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_turn_order_comes_once_before_any_comes_again(players):
    [sides] = round_robin(players, players, False)
    orders = [set_up(0, sides, game).seats for game in range(factorial(players))]
    assert len(set(orders)) == len(orders)


def test_teammates_sit_together_in_all_eight_ways():
    orders = {set_up(0, ((0, 5), (2, 3)), game).seats for game in range(8)}
    assert len(orders) == 8
    assert all({*order[:2]} in ({0, 5}, {2, 3}) for order in orders)


@pytest.mark.parametrize("teams", [False, True])
def test_an_unfinished_round_favours_nobody(teams):
    sides = round_robin(4, 4, teams)[0]
    orders = [set_up(seed, sides, 0).seats for seed in range(1200)]
    starts = Counter(order[0] for order in orders)
    assert all(240 < starts[place] < 360 for place in range(4))  # four standard deviations
    follows = Counter(pair for order in orders for pair in pairwise(order))
    assert all(abs(follows[a, b] - follows[b, a]) < 130 for a, b in combinations(range(4), 2))


def test_every_two_teams_meet_once():
    pods = round_robin(6, 4, True)
    teams = list(combinations(range(6), 2))
    assert sorted(pods) == [(a, b) for a, b in combinations(teams, 2) if not {*a} & {*b}]


def test_every_game_has_its_own_seeds():
    setups = [set_up(0, sides, game) for sides in round_robin(5, 4, True) for game in range(20)]
    assert len({setup.seed for setup in setups}) == 300
    assert len({seed for setup in setups for seed in setup.agent_seeds}) == 1200


def test_the_last_player_left_wins_the_pod():
    results = play(forests(9, 15, 7, 12), FREE, 3, players=3)
    assert [{side.places[0]: side.wins for side in pod.sides} for pod in results.pods] == [
        {0: 0, 1: 3, 2: 0},
        {0: 0, 1: 3, 3: 0},
        {0: 0, 2: 0, 3: 3},
        {1: 3, 2: 0, 3: 0},
    ]
    standings = [(each.entrant.deck, each.wins, each.losses) for each in results.standings]
    assert standings == [("f15", 9, 0), ("f12", 3, 6), ("f9", 0, 9), ("f7", 0, 9)]
    assert results.pairings == ()
    assert results.teams == []


@pytest.mark.parametrize(("players", "seats"), [(None, 3), (5, 5)])
def test_equal_entrants_win_equally_often(players, seats):
    # Everyone draws on their first turn (103.8c), so the last seat outlasts the others.
    [pod] = play(forests(8), FREE, seats, players=players).pods
    assert [endings(side) for side in pod.sides] == [(1, seats - 1, 0, 0, 0)] * seats


def test_a_team_loses_with_its_weaker_player():
    results = play(forests(7, 10, 13, 16), TEAMS, 4)
    assert [(team.places, team.wins, team.losses) for team in results.teams] == [
        *[(places, 4, 0) for places in [(1, 2), (1, 3), (2, 3)]],
        *[(places, 0, 4) for places in [(0, 1), (0, 2), (0, 3)]],
    ]
    standings = [(each.index, each.wins, each.losses) for each in results.standings]
    assert standings == [(1, 8, 4), (2, 8, 4), (3, 8, 4), (0, 0, 12)]


def test_too_few_for_two_teams_are_each_their_own_teammate():
    results = play(forests(7, 10), TEAMS, 4)
    assert [(team.places, team.wins) for team in results.teams] == [((1, 1), 4), ((0, 0), 0)]
    assert [endings(each) for each in results.standings] == [(4, 0, 0, 0, 0), (0, 4, 0, 0, 0)]


def test_each_team_starts_half_the_games():
    # The starting team skips a draw (103.8b), and so wins.
    assert [team.wins for team in play(forests(8), TEAMS, 6).teams] == [3, 3]


def test_a_player_who_is_knocked_out_has_lost_though_the_game_is_truncated():
    [pod] = play(forests(7, 200, 201), FREE, 3).pods
    assert [endings(side) for side in pod.sides] == [(0, 3, 0, 0, 0)] + [(0, 0, 0, 3, 0)] * 2
    assert (pod.draws, pod.truncated, pod.errors) == (0, 3, 0)


def test_a_truncation_names_the_entrant_who_caused_it_and_not_their_seat(monkeypatch):
    def the_first_entrant_overdoes_it(_, setup):
        game = Game(forests(9) * 3, format=FREE, seed=setup.seed)
        game._timeline.state.actor = setup.seats.index(0)
        game._timeline.state.end("too many objects")
        return game

    monkeypatch.setattr("mtg_env.tournament.playing._play", the_first_entrant_overdoes_it)
    [pod] = play(forests(7, 8, 9), FREE, 3, ["random"]).pods
    assert pod.truncation_reasons == {"too many objects, after an action by f7 (random)": 3}


def test_a_draw_is_for_the_last_players_left(monkeypatch):
    def the_rest_die_together(configuration, setup):
        decks = [configuration.decks[configuration.entrants[at].deck] for at in setup.seats]
        game = Game(decks, format=FREE, seed=setup.seed)
        while not game.losers:
            game.step(0)
        state = game._timeline.state
        for player in state.players:
            player.life = 0
        state.changed = True
        game.play([mtg_agents.make("random")] * 3)
        return game

    monkeypatch.setattr("mtg_env.tournament.playing._play", the_rest_die_together)
    [pod] = play(forests(7, 20, 21), FREE, 3).pods
    assert [endings(side) for side in pod.sides] == [(0, 3, 0, 0, 0)] + [(0, 0, 3, 0, 0)] * 2
    assert (pod.draws, pod.truncated, pod.errors) == (3, 0, 0)


def test_an_error_counts_for_everyone_and_can_be_played_again():
    results = play(forests(9), FREE, 3, ["random", "heuristic", "user_agents:Raises"])
    [pod] = results.pods
    assert [endings(side) for side in pod.sides] == [(0, 0, 0, 0, 3)] * 3
    assert (results.errors, pod.draws) == (3, 0)
    assert "3 of 3 games" in format_failures(results)
    configuration, failure = results.configuration, pod.failures[1]
    seated = [configuration.entrants[place] for place in failure.seats]
    decks = [configuration.decks[each.deck] for each in seated]
    game = Game(decks, seed=failure.seed, first=failure.first, format=FREE)
    with pytest.raises(KeyError):
        game.play(list(map(mtg_agents.make, [each.agent for each in seated], failure.agent_seeds)))
    assert failure.seats[game.decision.player] == 2


@pytest.mark.parametrize("format", [FREE, TEAMS, "commander"])
def test_any_number_of_workers_gives_the_same_results(format, tmp_path):
    arguments = (bundled_decks(format)[:2], format, 5, ["random", "heuristic"])
    alone = play(*arguments, out=tmp_path)
    assert (alone.errors, alone.configuration.players) == (0, 4)
    assert to_json(play(*arguments, workers=2)) == to_json(alone)
    assert load_results(tmp_path) == alone


def test_commander_for_two_has_pairings():
    results = play(None, "commander", 1, ["heuristic"], players=2)
    assert [pairing.wins + pairing.losses for pairing in results.pairings] == [1] * 6
    assert len(json.loads(to_json(results))["pairings"]) == 6


@pytest.mark.parametrize("fixture", FIXTURES)
def test_version_1_is_read_and_written(fixture):
    assert json.loads(to_json(load_results(fixture))) == json.loads(fixture.read_text())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"players": 3', '"players": 30', "players must be"),
        ('"players": 3', '"players": 4', "pods do not match"),
        ('"free-for-all"', '"melee"', "melee"),
        ('"sides"', '"sights"', "no 'sides'"),
    ],
)
def test_results_that_contradict_themselves_are_refused(tmp_path, old, new, cause):
    (tmp_path / "results.json").write_text(FIXTURES[0].read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        load_results(tmp_path)


def test_tables():
    pods, teams = (rows(load_results(fixture)) for fixture in FIXTURES)
    assert "1 f7 (random) 0.0% 0.0% - 56.1% 0 3 0 0 0" in pods
    assert "f200 (random) 0.0% 0.0% - 56.1% 0 0 0 3 0" in pods
    assert "f10 (random) + f10 (random) 100.0% 51.0% - 100.0% 4 0 0 0 0" in teams


def test_a_long_list_of_pods_is_left_to_the_json():
    shown = rows(play(forests(*[7] * 8), FREE, 1, players=3))
    assert "56 pods" in shown[0]
    assert len(shown) == 4 + 8
