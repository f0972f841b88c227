"""Multiplayer rulings about hidden cards, and those that need made-up cards."""

import pytest
from observed import Seen, answer, put
from playing import resolve_all, state_of

from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language import words as w
from mtg_env.language.terms import POISON, Format, Zone
from mtg_env.scenario import game_from
from mtg_env.state.match import Board, Match


@pytest.mark.covers("nph/poison-counters-in-two-headed-giant-games/4")
def test_the_poison_counters_that_a_player_loses_come_off_their_team():
    cure = w.instant("Cure", "{0}", w.remove_counters(w.YOU, POISON, 3))
    board = Board((put(cure, 0, Zone.HAND),), (30,) * 4, (((POISON, 5),),) * 4)
    match = Match(((),) * 4, stop_always=True, board=board, format=Format.TWO_HEADED_GIANT)
    game = game_on(Timeline(match, 0, -1))
    answer(game, "Cure")
    resolve_all(game)
    assert [player.avatar.count(POISON) for player in state_of(game).players] == [2, 2, 5, 5]


@pytest.mark.covers("kld/gonti-lord-of-luxury/6")
def test_nobody_still_playing_sees_what_a_departed_gonti_exiled():
    players = {
        "A": {"hand": ["Gonti, Lord of Luxury"], "battlefield": ["4 Swamp"]},
        "B": {"library": ["Serra Angel"]},
    }
    game = game_from({"format": "free-for-all", "players": players}, stop_always=True)

    def seen_by(*seats):
        return [Seen(game.observe(seat)).count("Serra Angel", Zone.EXILE) for seat in seats]

    answer(game, "Gonti")
    resolve_all(game)
    answer(game, "player_1")
    resolve_all(game)
    answer(game, "Serra Angel")
    assert seen_by(0, 1, 2) == [1, 0, 0]
    game.concede(0)
    assert len(state_of(game).exile) == 1
    assert seen_by(1, 2) == [0, 0]


@pytest.mark.covers("kld/dubious-challenge/5")
def test_dubious_challenge_shows_no_card_until_its_opponent_is_chosen():
    player = {
        "hand": ["Dubious Challenge"],
        "battlefield": ["4 Forest"],
        "library": ["Serra Angel"],
    }
    game = game_from({"format": "free-for-all", "players": {"A": player}}, stop_always=True)
    answer(game, "Dubious Challenge")
    assert (game.decision.kind, len(game.decision.options)) == ("targets", 2)
    assert Seen(game.observe(0)).count("Serra Angel", Zone.LIBRARY) == 0
    game.step(1)
    resolve_all(game)
    assert Seen(game.observe(0)).count("Serra Angel", Zone.LIBRARY) == 1
