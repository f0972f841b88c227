"""Tournaments of more than two players."""

import json
from collections import Counter
from itertools import combinations, pairwise
from math import factorial

import pytest
from lab import FIRST, endings, forests
from lab import play as play_duels

from mtg_env import Game
from mtg_env.decks import bundled_decks
from mtg_env.tournament import Entrant, format_results, load_results, to_json
from mtg_env.tournament.running import referee
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.pods import places_in, round_robin
from mtg_env.tournament.scheduling.schedule import Dealer

FREE, TEAMS = "free-for-all", "two-headed-giant"


def play(decks, format, games, agents=(FIRST,), **settings):
    return play_duels(decks, games, agents, format=format, **settings)


def set_up(seed, sides, game):
    entrants = tuple(Entrant(deck, "random") for deck in "abcdef")
    table = {"players": len(places_in(sides)), "format": TEAMS if len(sides[0]) > 1 else FREE}
    configuration = Configuration(entrants=entrants, decks={}, games=1, seed=seed, **table)
    return Dealer(configuration, sides).set_up(game)


def rows(results):
    return [" ".join(line.split()) for line in format_results(results).splitlines()]


@pytest.mark.parametrize(("players", "teams"), [(3, 0), (4, 0), (5, 0), (6, 0), (4, 1)])
def test_in_every_round_each_entrant_has_each_seat(players, teams):
    for sides in round_robin(6, players, teams):
        for start in range(0, 3 * players, players):
            setups = [set_up(9, sides, game) for game in range(start, start + players)]
            once = sorted(places_in(sides))
            for seat in range(players):
                assert sorted(setup.seats[seat] for setup in setups) == once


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


def test_teams_play_each_deal_from_both_sides_and_larger_pods_play_it_once():
    for deal in range(20):
        one, other = (set_up(0, ((0, 5), (2, 3)), 2 * deal + half) for half in (0, 1))
        assert (one.seed, one.seats[:2]) == (other.seed, other.seats[2:])
    pods = round_robin(5, 4, False)
    assert len({set_up(0, sides, game).seed for sides in pods for game in range(20)}) == 100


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


def started(fixture):
    return Game([forests(len(deck))[0] for deck in fixture.match.decks], format=FREE, first=0)


def test_a_truncation_names_the_entrant_who_caused_it_and_not_their_seat(monkeypatch):
    def the_first_entrant_overdoes_it(fixture, *_):
        timeline = started(fixture)._timeline
        timeline.state.actor = [len(deck) for deck in fixture.match.decks].index(7)
        timeline.state.end("too many objects")
        return referee.Outcome(timeline, {})

    monkeypatch.setattr(referee, "play_game", the_first_entrant_overdoes_it)
    [pod] = play(forests(7, 8, 9), FREE, 3, ["random"]).pods
    assert pod.truncation_reasons == {"too many objects, after an action by f7 (random)": 3}


def test_a_draw_is_for_the_last_players_left(monkeypatch):
    def the_rest_die_together(fixture, *_):
        game = started(fixture)
        while not game.losers:
            game.step(0)
        state = game._timeline.state
        for player in state.players:
            player.life = 0
        state.changed = True
        while not game.is_over:
            game.step(0)
        return referee.Outcome(game._timeline, {})

    monkeypatch.setattr(referee, "play_game", the_rest_die_together)
    [pod] = play(forests(7, 20, 21), FREE, 3).pods
    assert [endings(side) for side in pod.sides] == [(0, 3, 0, 0, 0)] + [(0, 0, 3, 0, 0)] * 2
    assert (pod.draws, pod.truncated, pod.errors) == (3, 0, 0)


@pytest.mark.parametrize("format", [FREE, TEAMS, "commander"])
def test_any_number_of_workers_gives_the_same_results(format, tmp_path, monkeypatch):
    monkeypatch.setattr("mtg_env.tournament.running.run.publish", lambda *_: None)
    arguments = (bundled_decks(format)[:2], format, 5, ["random", "heuristic"])
    alone = play(*arguments, out=tmp_path)
    assert (alone.errors, alone.configuration.players) == (0, 4)
    assert to_json(play(*arguments, workers=2)) == to_json(alone)
    assert load_results(tmp_path) == alone


def test_commander_for_two_has_pairings():
    results = play(None, "commander", 1, ["heuristic"], players=2)
    assert [pairing.wins + pairing.losses for pairing in results.pairings] == [1] * 6
    assert len(json.loads(to_json(results))["pairings"]) == 6


def test_tables():
    pods = rows(play(forests(7, 200, 201), FREE, 3, ["heuristic"]))
    teams = rows(play(forests(7, 10), TEAMS, 4, ["heuristic"]))
    assert "0 f7 (heuristic) 0.0% 0.0% - 56.1% 0 3 0 0 0" in pods
    assert "f200 (heuristic) 0.0% 0.0% - 56.1% 0 0 0 3 0" in pods
    assert "f10 (heuristic) + f10 (heuristic) 100.0% 51.0% - 100.0% 4 0 0 0 0" in teams


def test_a_long_list_of_pods_is_left_to_the_json():
    shown = rows(play(forests(*[7] * 8), FREE, 1, players=3))
    assert "56 pods" in shown[0]
    assert "Pods" not in shown
