"""The heuristic agent on prepared boards, as player 0, against a player who only passes."""

from collections import Counter

import pytest

import mtg_agents
from mtg_env import Game, cards
from mtg_env.decks import Deck
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import ENERGY, Step, Zone
from mtg_env.state.match import Board, Match, Placed

AGENT = mtg_agents.make("heuristic")


def board(mine=(), hand=(), theirs=(), lives=(20, 20), energy=0, active=0):
    library = ["Plains"] * 10
    zones = [
        (mine, Zone.BATTLEFIELD, 0),
        (hand, Zone.HAND, 0),
        (theirs, Zone.BATTLEFIELD, 1),
        (library, Zone.LIBRARY, 0),
        (library, Zone.LIBRARY, 1),
    ]
    placed = tuple(
        Placed(cards.find(name), zone, seat, seat) for names, zone, seat in zones for name in names
    )
    position = Board(placed, lives, (((ENERGY, energy),), ()), active, Step.MAIN1)
    return game_on(Timeline(Match(((), ()), stop_always=True, board=position), 0, 0))


def play_turn(game):
    """The other player attacks and blocks with all that they can. Stops at the end step."""
    state = game._timeline.state
    while not game.is_over and state.step != Step.END:
        decision = game.decision
        if decision.player == 0:
            game.step(AGENT.act(game.view(0)))
        else:
            fights = decision.kind in ("attackers", "blockers")
            game.step(len(decision.options) - 1 if fights else 0)
    return state


def creatures(state, seat):
    return sorted(
        (each.face.name, each.power)
        for each in state.battlefield
        if each.controller == seat and each.toughness
    )


def hand(state):
    return sorted(card.face.name for card in state.players[0].hand)


def test_it_keeps_only_hands_with_lands_and_spells():
    deck = Deck({"Forest": 30, "Grizzly Bears": 30})
    seen = Counter()
    for seed in range(150):
        game = Game([deck, deck], seed=seed, first=0)
        lands = hand(game._timeline.state).count("Forest")
        seen[2 <= lands <= 5, game.decision.options[AGENT.act(game.view(0))].kind] += 1
    assert set(seen) == {(True, "no"), (False, "yes")}


def test_it_keeps_five_cards_whatever_they_are():
    game = Game([Deck({"Grizzly Bears": 60})] * 2, seed=0)
    while game.turn == 0:
        game.step(AGENT.act(game.view(game.decision.player)))
    assert [player.mulligans for player in game._timeline.state.players] == [2, 2]


def test_it_plays_the_land_that_casts_its_spell():
    state = play_turn(board(["Mountain"], ["Stone Quarry", "Island", "Forest", "Grizzly Bears"]))
    assert hand(state) == ["Island", "Stone Quarry"]


def test_it_plays_a_tapped_land_when_it_has_nothing_to_cast():
    state = play_turn(board([], ["Plains", "Stone Quarry", "Serra Angel"]))
    assert hand(state) == ["Plains", "Serra Angel"]


def test_it_uses_all_its_mana():
    game = board(["Forest"] * 4, ["Thriving Rhino", "Grizzly Bears", "Terrain Elemental"])
    assert hand(play_turn(game)) == ["Thriving Rhino"]


def test_removal_goes_to_the_best_creature_that_it_kills():
    theirs = ["Llanowar Elves", "Aerial Responder", "Serra Angel"]
    state = play_turn(board(["Mountain"], ["Lightning Bolt"], theirs))
    assert creatures(state, 1) == [("Llanowar Elves", 1), ("Serra Angel", 4)]


def test_removal_is_kept_when_only_its_own_creatures_could_die():
    game = board(["Swamp", "Swamp", "Mountain", "Grizzly Bears"], ["Doom Blade", "Shock"])
    assert hand(play_turn(game)) == ["Doom Blade", "Shock"]


def test_burn_goes_to_the_face_when_it_wins():
    game = board(["Mountain"], ["Shock"], ["Grizzly Bears"], lives=(20, 2))
    play_turn(game)
    assert game.winners == (0,)


def test_an_aura_goes_where_it_helps():
    game = board(["Plains", "Plains", "Serra Angel"], ["Pacifism"], ["Wind Drake", "Gorger Wurm"])
    state = play_turn(game)
    [aura] = [each for each in state.battlefield if each.attached_to]
    assert state.objects[aura.attached_to].face.name == "Gorger Wurm"


def test_a_pump_is_kept_until_it_wins_a_fight():
    mine = ["Forest", "Grizzly Bears"]
    assert hand(play_turn(board(mine, ["Giant Growth"]))) == ["Giant Growth"]
    state = play_turn(board(mine, ["Giant Growth"], ["Grizzly Bears"]))
    assert (creatures(state, 0), creatures(state, 1)) == ([("Grizzly Bears", 5)], [])


def test_it_attacks_only_with_what_survives():
    state = play_turn(board(["Grizzly Bears", "Wind Drake"], theirs=["Gorger Wurm"]))
    assert (len(creatures(state, 0)), state.players[1].life) == (2, 18)


def test_it_attacks_with_everything_to_win():
    game = board(["Grizzly Bears"] * 3, theirs=["Gorger Wurm"], lives=(20, 4))
    play_turn(game)
    assert game.winners == (0,)


def test_it_keeps_a_blocker_home_to_survive():
    state = play_turn(board(["Wind Drake"], theirs=["Gorger Wurm"], lives=(5, 20)))
    assert state.players[1].life == 20


@pytest.mark.parametrize(("life", "left"), [(20, 15), (5, 5)])
def test_it_gives_up_a_blocker_only_to_survive(life, left):
    game = board(["Grizzly Bears"], theirs=["Gorger Wurm"], lives=(life, 20), active=1)
    assert play_turn(game).players[0].life == left


def test_it_blocks_with_two_to_kill():
    state = play_turn(board(["Thriving Rhino"] * 2, theirs=["Bristling Hydra"], active=1))
    assert (len(creatures(state, 0)), creatures(state, 1)) == (1, [])


def test_a_new_creature_crews_and_the_old_one_attacks():
    mine = ["Forest", "Llanowar Elves", "Sky Skiff", "Gorger Wurm"]
    assert play_turn(board(mine, ["Birds of Paradise", "Glistener Elf"])).players[1].life <= 13


def test_it_crews_to_block():
    game = board(["Llanowar Elves", "Smuggler's Copter"], theirs=["Wind Drake"], active=1)
    assert creatures(play_turn(game), 1) == []


def test_it_devours_only_small_creatures():
    mine = ["Forest"] * 5 + ["Glistener Elf", "Serra Angel"]
    state = play_turn(board(mine, ["Mycoloth"]))
    assert creatures(state, 0) == [("Mycoloth", 6), ("Serra Angel", 4)]


def test_it_amplifies_with_all_that_it_can():
    state = play_turn(board(["Swamp"] * 3, ["Embalmed Brawler", "Zombie Brute", "Zombie Brute"]))
    assert creatures(state, 0) == [("Embalmed Brawler", 4)]


def test_it_pays_just_enough_energy_to_kill():
    game = board(["Mountain"] * 2, ["Harnessed Lightning"], ["Serra Angel"], energy=3)
    state = play_turn(game)
    assert (creatures(state, 1), state.players[0].avatar.count(ENERGY)) == ([], 2)


def test_it_pays_energy_to_grow_and_to_keep_a_creature():
    assert creatures(play_turn(board(["Thriving Rhino"], energy=2)), 0) == [("Thriving Rhino", 3)]
    game = board(["Lathnu Hellion"], energy=2)
    while game.turn == 2:
        game.step(AGENT.act(game.view(game.decision.player)))
    assert creatures(game._timeline.state, 0) == [("Lathnu Hellion", 4)]


def test_it_does_not_pay_its_last_life_for_a_spell():
    game = board(["Plains"], ["Dismember"], ["Serra Angel"], lives=(4, 20))
    assert hand(play_turn(game)) == ["Dismember"]
