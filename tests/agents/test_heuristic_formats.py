"""The heuristic agent with teammates, several opponents and commanders."""

import random

import pytest
from observed import answer, put

import mtg_agents
from mtg_env import Game, cards
from mtg_env.decks import Deck, bundled_decks
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import PLUS_ONE, POISON, Step, Zone
from mtg_env.matches import FORMATS
from mtg_env.state.match import Board, Match

AGENT = mtg_agents.make("heuristic")
FREE, TEAMS, COMMANDER = "free-for-all", "two-headed-giant", "commander"
BEARS, WURM, MELIRA = "Grizzly Bears", "Gorger Wurm", "Melira, Sylvok Outcast"  # 2/2, 5/5, 2/2


def table(format, lives, *placed, active=0, poison=(0, 0, 0, 0)):
    """In Commander, everyone's commander is Melira."""
    seats = range(len(lives))
    libraries = [put("Wastes", seat, Zone.LIBRARY) for seat in seats for _ in range(9)]
    counters = tuple(((POISON, poison[seat]),) for seat in seats)
    board = Board((*placed, *libraries), lives, counters, active, Step.MAIN1)
    commanders = (cards.find(MELIRA),) * len(seats) if format == COMMANDER else ()
    rules = {"format": FORMATS[format].code, "commanders": commanders}
    return game_on(
        Timeline(Match(((),) * len(seats), stop_always=True, board=board, **rules), 0, 0)
    )


def own(seat, *names):
    return [put(name, seat) for name in names]


def held(seat, name):
    return put(name, seat, Zone.HAND)


def play_turn(game, *seats, victim=0):
    """The agent has `seats`. The rest only attack `victim` with all that they can."""
    state = game._timeline.state
    while not game.is_over and state.step != Step.END:
        decision = game.decision
        if decision.player in seats:
            game.step(AGENT.act(game.view(decision.player)))
        elif decision.kind == "attack_target":
            subjects = [option.subject.id for option in state.decision.options]
            game.step(subjects.index(state.players[victim].avatar.id))
        else:
            game.step(len(decision.options) - 1 if decision.kind == "attackers" else 0)
    return state


def lives(state):
    return [player.life for player in state.players]


def names(objects):
    return sorted(each.face.name for each in objects)


def test_each_attacker_goes_where_it_is_not_stopped():
    game = table(FREE, (20, 12, 20), *own(0, BEARS, "Wind Drake"), *own(1, WURM))
    assert lives(play_turn(game, 0)) == [20, 10, 18]


def test_it_sends_just_enough_to_finish_a_player_and_the_rest_elsewhere():
    game = table(FREE, (20, 20, 20, 4), *own(0, BEARS, WURM, BEARS))
    assert lives(play_turn(game, 0))[:3] == [20, 16, 20]
    assert game.losers == (3,)


def test_between_equals_it_attacks_the_next_player_whatever_its_seat():
    game = table(FREE, (20, 20, 20), *own(1, BEARS), active=1)
    assert lives(play_turn(game, 1)) == [20, 20, 18]


def test_it_keeps_a_blocker_against_an_opponent_whom_it_would_not_attack():
    game = table(FREE, (5, 10, 20), *own(0, BEARS), *own(2, WURM))
    assert lives(play_turn(game, 0)) == [5, 10, 20]


@pytest.mark.parametrize(
    ("format", "before", "after"),
    [("duel", (20, 20), [18, 16]), ("duel", (2, 4), [2, 4]), (FREE, (20, 20, 20), [20, 20, 20])],
)
def test_it_weighs_the_life_that_an_attack_costs_it(format, before, after):
    brawler = put("Embalmed Brawler", counters=((PLUS_ONE, 2),))
    assert lives(play_turn(table(format, before, brawler), 0)) == after


def test_it_goes_round_a_price_that_it_cannot_pay():
    game = table(FREE, (20, 2, 20), *own(0, WURM, WURM), *own(1, "Windborn Muse"))
    assert lives(play_turn(game, 0)) == [20, 2, 10]


@pytest.mark.parametrize(("victim", "hand"), [(0, []), (2, ["Fog"])])
def test_it_stays_out_of_its_opponents_fights(victim, hand):
    placed = [*own(0, "Forest"), held(0, "Fog"), *own(1, WURM)]
    state = play_turn(table(FREE, (5, 20, 5), *placed, active=1), 0, victim=victim)
    assert (names(state.players[0].hand), state.players[0].life) == (hand, 5)


def test_removal_spares_its_teammate():
    placed = [*own(0, "Swamp", "Swamp"), held(0, "Doom Blade"), *own(1, WURM), *own(3, BEARS)]
    state = play_turn(table(TEAMS, (30,) * 4, *placed), 0, 1)
    assert [names(player.graveyard) for player in state.players] == [
        ["Doom Blade"],
        [],
        [],
        [BEARS],
    ]


def test_the_second_teammate_plays_on_the_teams_turn():
    placed = [*own(1, "Forest"), held(1, "Forest"), held(1, BEARS)]
    assert play_turn(table(TEAMS, (30,) * 4, *placed), 0, 1).players[1].hand == []


def test_teammates_attack_together_for_a_win_that_neither_has_alone():
    placed = [*own(0, BEARS, BEARS), *own(1, BEARS), *own(3, WURM)]
    game = table(TEAMS, (5, 5, 4, 4), *placed)
    play_turn(game, 0, 1, 2, 3)
    assert game.winners == (0, 1)


def test_it_fears_the_blockers_of_both_opponents():
    game = table(TEAMS, (30,) * 4, *own(0, BEARS), *own(3, WURM))
    assert lives(play_turn(game, 0, 1)) == [30] * 4


@pytest.mark.parametrize(("life", "left"), [(30, 25), (5, 5)])
def test_it_blocks_for_its_teammate_to_save_the_team(life, left):
    game = table(TEAMS, (life, life, 30, 30), *own(1, BEARS), *own(2, WURM), active=2)
    assert lives(play_turn(game, 0, 1, victim=0))[:2] == [left, left]


def test_it_pumps_its_teammates_attacker_to_win():
    placed = [*own(0, BEARS), *own(1, "Forest"), held(1, "Giant Growth")]
    game = table(TEAMS, (30, 30, 5, 5), *placed)
    play_turn(game, 0, 1)
    assert game.winners == (0, 1)


@pytest.mark.parametrize(("poison", "dead"), [(9, []), (14, ["Birds of Paradise"])])
def test_a_team_can_bear_fourteen_poison_counters(poison, dead):
    placed = [*own(0, "Birds of Paradise"), *own(2, "Glistener Elf")]
    game = table(TEAMS, (30,) * 4, *placed, active=2, poison=(poison, poison, 0, 0))
    assert names(play_turn(game, 0, 1).players[0].graveyard) == dead


@pytest.mark.parametrize("tax", [0, 2])
def test_it_counts_the_tax_when_it_plans_its_mana(tax):
    # With five lands: Melira and the Rhino, or with tax the Rhino and the Elemental.
    spells = [held(0, "Thriving Rhino"), *[held(0, "Terrain Elemental")] * (tax > 0)]
    game = table(
        COMMANDER, (40, 40), *own(0, *["Forest"] * 5), put(MELIRA, 0, Zone.COMMAND), *spells
    )
    game._timeline.state.players[0].commander_tax = tax
    cast = {"Thriving Rhino", "Terrain Elemental" if tax else MELIRA}
    assert set(names(play_turn(game, 0).battlefield)) == {"Forest", *cast}


@pytest.mark.parametrize(
    ("spell", "zone"),
    [("Shock", "command"), ("Swords to Plowshares", "command"), ("Vapor Snag", "hand")],
)
def test_its_commander_goes_home_unless_it_would_be_in_hand(spell, zone):
    placed = [*own(0, MELIRA), *own(1, "Mountain", "Plains", "Island"), held(1, spell)]
    game = table(COMMANDER, (40, 40), *placed, active=1)
    answer(game, spell)
    if game.decision.kind == "targets":
        answer(game, "Melira")
    assert names(getattr(play_turn(game, 0).players[0], zone)) == [MELIRA]


@pytest.mark.parametrize(("taken", "life"), [(0, 38), (19, 40)])
def test_it_blocks_a_commanders_last_points(taken, life):
    game = table(COMMANDER, (40, 40), *own(0, "Llanowar Elves"), *own(1, MELIRA), active=1)
    game._timeline.state.players[0].commander_damage = (0, taken)
    assert (play_turn(game, 0).players[0].life, game.losers) == (life, ())


@pytest.mark.parametrize(("taken", "spells"), [(19, []), (16, [held(0, "Giant Growth")])])
def test_it_finishes_a_player_with_commander_damage(taken, spells):
    game = table(COMMANDER, (40, 20, 40), *own(0, MELIRA, "Forest"), *spells)
    game._timeline.state.players[2].commander_damage = (taken, 0, 0)
    play_turn(game, 0)
    assert game.losers == (2,)


@pytest.mark.parametrize("life", [2, 20])
def test_it_picks_creatures_and_not_the_mana_abilities_offered_beside_them(life):
    mine = own(0, WURM, "Plains", "Plains")
    placed = [*mine, held(0, "Elvish Spirit Guide"), *own(1, "Windborn Muse")]
    game = table("duel", (20, life), *placed)
    while game.decision.kind != "attackers":
        game.step(0)
    options = game.decision.options
    assert options[-1].kind == "make_mana"
    assert WURM in str(options[AGENT.act(game.view(0))])


def test_it_makes_no_mana_in_place_of_a_block():
    mine = [*own(0, BEARS, "Forest"), held(0, "Elvish Spirit Guide")]
    theirs = own(1, "Whipgrass Entangler", "Plains", "Plains", "Llanowar Elves")
    game = table("duel", (20, 20), *mine, *theirs, active=1)
    answer(game, "Whipgrass", BEARS)
    while game.decision.kind != "attackers":
        game.step(0)
    answer(game, "Llanowar")
    while game.decision.kind != "blockers":
        game.step(0)
    assert game.decision.options[-1].kind == "make_mana"
    state = play_turn(game, 0)
    assert names(state.players[0].hand) == ["Elvish Spirit Guide"]
    assert names(state.players[1].graveyard) == ["Llanowar Elves"]


def test_it_takes_the_free_mulligan_too():
    game = Game([Deck({BEARS: 60})] * 3, seed=0, format=FREE)
    while game.turn == 0:
        game.step(AGENT.act(game.view(game.decision.player)))
    assert [player.mulligans for player in game._timeline.state.players] == [3, 3, 3]


def dealt(format, seed, **settings):
    lots = random.Random(seed)
    players = lots.randint(FORMATS[format].fewest, FORMATS[format].most)
    return Game(lots.sample(bundled_decks(format), players), seed, format=format, **settings)


@pytest.mark.parametrize("format", [FREE, TEAMS, COMMANDER])
def test_it_beats_random(format):
    wins = 0
    for seed in range(100):
        game = dealt(format, seed)
        specs = ["heuristic" if seat in game.teams[0] else "random" for seat in range(game.players)]
        game.play([mtg_agents.make(spec, seed + seat) for seat, spec in enumerate(specs)])
        wins += 0 in game.winners
    assert wins >= 75


@pytest.mark.parametrize("format", [FREE, TEAMS, COMMANDER])
def test_it_finishes_games_against_itself(format):
    for seed in range(6):
        game = dealt(format, seed)
        game.play([AGENT] * game.players)
        assert game.truncated is None


@pytest.mark.parametrize("format", [FREE, TEAMS, COMMANDER])
def test_it_chooses_the_same_whatever_the_hidden_cards_are(format):
    lots = random.Random(0)
    for seed in range(3):
        game = dealt(format, seed, max_turns=40)
        while not game.is_over:
            player = game.decision.player
            chosen = AGENT.act(game.view(player))
            dealt_again = game.determinize(player, lots.getrandbits(32))
            assert AGENT.act(dealt_again.view(player)) == chosen, game
            commanders_to_return = lots.random() < 0.1
            game.step(
                lots.randrange(len(game.decision.options)) if commanders_to_return else chosen
            )
