"""Random play from the boards of the rules tests, which soon reaches every kind of decision."""

import pickle
import random
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path

import field_soak
import pytest
from invented import printed
from observed import put
from playing import assert_same_view, at_each_decision, position_of, state_of, varied_game

import mtg_agents
from mtg_env.card_files import card_pool
from mtg_env.engine.invariants import check
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language.terms import Format, Step, Type, Zone, names_of
from mtg_env.language.words import YOU, instant, prevent_next, until_end_of_turn
from mtg_env.matches import FORMATS
from mtg_env.oracle import compile_card
from mtg_env.resources import scenarios_folder
from mtg_env.scenario import find_files, read_file, read_scenario
from mtg_env.scenario.starts import game_from
from mtg_env.state.decisions import Ask
from mtg_env.state.match import Board, Match, Placed

ONLY_BEFORE_A_GAME = {"mulligan", "bottom"}
WITH_A_SIDEBOARD = {"companion"}
SAMPLED = 800  # of the scenarios of today's cards
MULTIPLAYER = ["free-for-all", "two-headed-giant", "commander"]

SHIELD = instant("Shield", "{0}", until_end_of_turn(YOU, prevent_next(1)))
NEWER = {
    name: compile_card(printed(name, written))
    for name, written in {
        "Mulch Up": "{0} | Sorcery | Mill three cards.\nDredge 2",
        "Delve In": "{0} | Instant | You take the initiative. You take the initiative.",
        "Whisper": "{0} | Instant — Arcane | You gain 1 life.\nSplice onto Arcane {0}",
        "Present": "{0} | Instant | Gift a card\nYou gain 1 life.",
        "Hot Spring": " | Land | As this land enters, you may pay 2 life. "
        "If you don't, it enters tapped.",
        "Topsoil": "{9} | Instant | You may exile the top card of your graveyard "
        "rather than pay this spell's mana cost.\nScry 1.",
        "Omen Ahead": "{0} | Instant | Scry 1.\nForetell {0}",
    }.items()
}
ORDERED = {
    name: compile_card(printed(name, written))
    for name, written in {
        "Raise": "{0} | Sorcery | Return all enchantment cards from your graveyard to the "
        "battlefield.",
        "Shrink": "{0} | Enchantment | Creatures have base power and toughness 1/1.",
        "Swell": "{0} | Enchantment | Creatures have base power and toughness 4/4.",
        "Sloth": "{0} | Creature — Sloth | Protection from red\n"
        "Other creatures enter tapped. | 1/1",
        "Glutton": "{0} | Creature — Beast | Devour 1 | 1/1",
        "Flare": "{R} | Sorcery | Flare deals 1 damage to each creature.",
    }.items()
}
CHOICES = {
    name: compile_card(printed(name, written))
    for name, written in {
        "Sort Out": "{0} | Instant | Reveal the top three cards of your library. An opponent "
        "separates those cards into two piles. Put one pile into your hand and the other into "
        "your graveyard.",
        "Either Way": "{0} | Instant | As an additional cost to cast this spell, discard a card "
        "or pay 3 life.\nScry 1.",
        "Tithe": "{0} | Instant | You may pay any amount of life. Scry that many.",
        "Bugler": "{0} | Creature — Soldier | Haste\nWhenever this creature attacks, create a "
        "1/1 red Goblin creature token that's tapped and attacking. | 1/1",
        "Seer": "{0} | Planeswalker — Seer | +1: Scry 1. | 3",
    }.items()
}
HIDDEN = {
    name: compile_card(printed(name, written))
    for name, written in {
        "Foresight": "{0} | Enchantment | You may look at the top card of your library any time.\n"
        "You may play lands and cast spells from the top of your library.",
        "Marvel": "{9} | Instant | Draw a card.\nMiracle {0}",
        "Peek On": "{0} | Instant | Draw a card.",
        "Shallows": "{X}{U} | Instant | You may exile a blue card with mana value X from your "
        "hand rather than pay this spell's mana cost.\nYou gain X life.",
    }.items()
}
LIBRARIES = [
    put(name, seat, Zone.LIBRARY)
    for seat in (0, 1)
    for name in ("Fog", "Shock", "Island", "Clone") * 2
]
# For the decisions that random play from the rules tests' boards seldom comes to.
RARE_BOARDS = [
    Board(tuple(cards), (20, 20), ((), ()), 0, step)
    for step, *cards in (
        (Step.BEGIN_COMBAT, *[put("Grizzly Bears")] * 4, *[put(SHIELD, 1, Zone.HAND)] * 3),
        (Step.BEGIN_COMBAT, put("Spinebiter"), put("Grizzly Bears", 1)),
        (
            Step.MAIN1,
            put("Sculpting Steel", 0, Zone.HAND),
            put("Mycosynth Lattice"),
            put("Pacifism", attached_to=3),
            *[put("Grizzly Bears")] * 2,
            *[put("Plains")] * 3,
        ),
        (
            Step.MAIN1,
            *(put(card, 0, Zone.HAND) for card in NEWER.values()),
            *[put("Plains")] * 2,
            *LIBRARIES,
        ),
        (
            Step.MAIN1,
            put(NEWER["Mulch Up"], 0, Zone.HAND),
            put(NEWER["Topsoil"], 1, Zone.HAND),
            *LIBRARIES,
        ),
        (
            Step.MAIN1,
            *(put(ORDERED[name], 0, Zone.HAND) for name in ("Raise", "Glutton", "Flare")),
            *(put(ORDERED[name], 0, Zone.GRAVEYARD) for name in ("Shrink", "Swell")),
            put(ORDERED["Sloth"], counters=(("shield", 2),)),
            put("Mountain"),
        ),
        (
            Step.MAIN1,
            *(put(CHOICES[name], 0, Zone.HAND) for name in ("Sort Out", "Either Way", "Tithe")),
            *LIBRARIES,
        ),
        (Step.BEGIN_COMBAT, put(CHOICES["Bugler"]), put(CHOICES["Seer"], 1)),
        (
            Step.UPKEEP,
            put(HIDDEN["Foresight"]),
            *(put(HIDDEN[name], 0, Zone.HAND) for name in ("Shallows", "Shallows")),
            put(HIDDEN["Peek On"], 1, Zone.HAND),
            *(put(HIDDEN["Marvel"], seat, Zone.LIBRARY) for seat in (0, 1)),
            *LIBRARIES,
        ),
        (
            Step.UPKEEP,
            put(NEWER["Mulch Up"], 0, Zone.GRAVEYARD),
            *[put(NEWER["Whisper"], 0, Zone.HAND)] * 2,
            *LIBRARIES,
        ),
    )
]


@cache
def duel_boards():
    paths = find_files([scenarios_folder() / "rules"])
    layouts = [read_scenario(each).layout for path in paths for _, each in read_file(path)]
    return [layout.board for layout in layouts if layout.format == Format.DUEL]


def match_on(board, format):
    """With four players, each side of the board is there twice, and a lone creature commands."""
    if format == "duel":
        return Match(((), ()), board=board)
    seatings = ((0, 2), (1, 3)) if format == "two-headed-giant" else ((0, 1), (2, 3))
    cards = []
    for seats in seatings:
        offset = len(cards)
        for each in board.cards:
            where = (each.card, each.zone, seats[each.owner], seats[each.controller])
            host = each.attached_to + offset if each.attached_to >= 0 else -1
            cards.append(Placed(*where, each.status, each.damage, each.counters, host))
    sides = [int(seat in (seatings[0][1], seatings[1][1])) for seat in range(4)]
    lives, counters = (
        tuple(both[side] for side in sides) for both in (board.lives, board.counters)
    )
    wide = Board(tuple(cards), lives, counters, seatings[0][board.active], board.step)
    commanders = [lone_creature(cards, seat) for seat in range(4) if format == "commander"]
    return Match(((),) * 4, board=wide, format=FORMATS[format].code, commanders=tuple(commanders))


def lone_creature(cards, seat):
    own = [each.card for each in cards if each.owner == seat and each.card.types & Type.CREATURE]
    return next((card for card in own if own.count(card) == 1), None)


def check_copies_and_views(game, seed, viewers):
    assert position_of(game.clone()) == position_of(game)
    assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)
    for player in viewers:
        dealt = game.determinize(player, seed)
        assert_same_view(game, dealt, player)
        assert position_of(dealt.clone()) == position_of(dealt)
        if game.players == 2:
            dealt.play([mtg_agents.make("heuristic"), mtg_agents.make("random", seed=seed)])
            check(state_of(dealt))
        else:
            for _ in islice(at_each_decision(dealt, seed), 8):
                check(state_of(dealt))


def check_concessions(game, seed):
    """By whoever is asked, and by anyone."""
    rng = random.Random(seed)
    playing = [seat for seat in range(game.players) if seat not in game.losers]
    for seat in (game.decision.player, rng.choice(playing)):
        twin = game.clone()
        twin.concede(seat)
        assert seat in twin.losers
        check_copies_and_views(twin, seed, [rng.randrange(game.players)])


@pytest.mark.parametrize("format", ["duel", *MULTIPLAYER])
def test_copies_and_views_hold_at_every_kind_of_decision(format):
    boards, seen = duel_boards(), Counter()
    checks, rounds = (20, 2) if format == "duel" else (2, 0)
    absent = ONLY_BEFORE_A_GAME | WITH_A_SIDEBOARD
    absent |= set() if format == "commander" else {"command_zone"}
    absent |= {"opponent"} if format == "duel" else set()
    kinds = {name.replace(" ", "_") for name in names_of(Ask).values()} - absent
    for seed, board in enumerate(RARE_BOARDS * 50 + boards * 40):
        if seed > rounds * len(boards) and kinds <= set(seen):
            break
        start = game_on(Timeline(match_on(board, format), seed, -1))
        for game in islice(at_each_decision(start, seed), 25):
            check(state_of(game))
            seen[game.decision.kind] += 1
            if seen[game.decision.kind] <= checks:
                check_copies_and_views(game, seed, range(game.players))
                if format != "duel":
                    check_concessions(game, seed)
    assert kinds - set(seen) == set()


@pytest.mark.parametrize("format", MULTIPLAYER)
def test_copies_and_views_hold_through_a_game_from_its_mulligans(format):
    seen, number = Counter(), 11
    for game in islice(at_each_decision(varied_game(number, format), number), 250):
        seen[game.decision.kind] += 1
        if seen[game.decision.kind] % 100 == 1:
            check_copies_and_views(
                game, number, [game.decision.player, seen.total() % game.players]
            )
            check_concessions(game, game.decisions_made)
            other = game.determinize(0, 1)
            assert position_of(other.determinize(0, 2)) == position_of(game.determinize(0, 2))
    assert set(seen) > ONLY_BEFORE_A_GAME


def test_copies_and_views_hold_in_the_scenarios_of_todays_cards(shared):
    """A seeded sample: each card's own board soon comes to that card's questions."""
    cards, seen = card_pool(shared / "cards" / "today.json"), set()
    paths = sorted((Path(__file__).parents[1] / "oracle" / "today").rglob("cards-*.yaml"))
    scenarios = [written for path in paths for _, written in read_file(path)]
    for seed, written in enumerate(random.Random(0).sample(scenarios, SAMPLED)):
        for game in islice(at_each_decision(game_from(written, seed, cards=cards), seed), 12):
            question = game.decision.kind, game.decision.source
            if question not in seen:
                seen.add(question)
                check_views(game, seed)
    assert len({kind for kind, _ in seen}) >= 12


@pytest.mark.parametrize("number", range(12))
def test_copies_and_views_hold_through_a_game_of_pauper(shared, number):
    lists = sorted((shared / "decks" / "tournament" / "pauper").glob("*.txt"))
    field = field_soak.Field(tuple(map(str, lists)), str(shared / "cards" / "today.json"))
    for game in at_each_decision(field_soak.game_number(field, number), number):
        if game.decision.kind != "priority" or game.decisions_made % 10 == 0:
            check_views(game, number)
    assert game.truncated is None


def check_views(game, seed):
    """Also that two games that a player cannot tell apart give the same deal."""
    check(state_of(game))
    assert position_of(game.clone()) == position_of(game)
    assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)
    for player in range(game.players):
        dealt = game.determinize(player, seed)
        assert_same_view(game, dealt, player)
        assert position_of(dealt.determinize(player, 2)) == position_of(game.determinize(player, 2))
        for _ in islice(at_each_decision(dealt, seed), 6):
            check(state_of(dealt))
