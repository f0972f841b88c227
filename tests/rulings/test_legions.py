"""What scenarios cannot say about Legions: hidden cards, chance and made-up cards."""

import pickle

import pytest
from observed import Seen, answer, position, put
from playing import (
    assert_same_view,
    at_each_decision,
    every_outcome,
    names,
    options,
    pass_until,
    permanent,
    position_of,
    resolve_all,
    state_of,
)

from mtg_env import Deck, Game
from mtg_env.engine.invariants import check
from mtg_env.language import words as w
from mtg_env.language.terms import Status, Step, Zone

MORPHS = ("Willbender", "Krosan Cloudscraper")
LIBRARY = ("Shock", "Fog", "Echo Tracer", "Skinthinner")


def hand(seat, *cards):
    return [put(card, seat, Zone.HAND) for card in cards]


def library(seat):
    return [put(name, seat, Zone.LIBRARY) for name in LIBRARY]


def face_down(name, seat=0):
    return put(name, seat, status=Status.FACE_DOWN)


def free_spell(*effects):
    return w.instant("Trick", "{0}", *effects)


def cast(game, *answers):
    answer(game, *answers)
    resolve_all(game)


def shows(game, player, name):
    seen = Seen(game.observe(player))
    in_arrays = any(row.name == name for row in [*seen.objects, *seen.events])
    assert in_arrays == (name in str(game.view(player)))
    return in_arrays


def guesses(game, player):
    """What the face-down spells and permanents are, in many deals for one player."""
    found = set()
    for seed in range(30):
        dealt = game.determinize(player, seed)
        assert_same_view(game, dealt, player)
        state = state_of(dealt)
        check(state)
        hidden = [
            each for each in state.battlefield + state.stack if each.status & Status.FACE_DOWN
        ]
        found |= {each.card.name for each in hidden}
    return found


def test_two_morphs_look_alike_to_the_opponent_from_casting_through_combat():
    games = [
        position(*hand(0, name), *[put("Island")] * 5, put("Wall of Deceit", 1)) for name in MORPHS
    ]
    for game in games:
        answer(game, "face down")
    while state_of(games[0]).players[1].life == 20:
        assert_same_view(*games, 1)
        for game, name in zip(games, MORPHS, strict=True):
            assert shows(game, 0, name)
            assert not shows(game, 1, name)
            answer(game, "face-down" if game.decision.kind == "attackers" else "")


def test_a_deal_puts_some_unseen_morph_card_under_a_face_down_spell_or_permanent():
    game = position(*hand(0, "Willbender"), *[put("Island")] * 3, *library(0))
    answer(game, "face down")
    for _ in ("on the stack", "on the battlefield"):
        assert guesses(game, 0) == {"Willbender"}
        assert guesses(game, 1) == {"Willbender", "Echo Tracer", "Skinthinner"}
        resolve_all(game)


def test_a_dealt_morph_turns_up_as_the_card_that_was_dealt():
    game = position(face_down("Krosan Cloudscraper"), *[put("Island")] * 3, *library(0))
    offered = set()
    for seed in range(30):
        dealt = game.determinize(1, seed)
        if len(options(dealt)) > 1:
            answer(dealt, "turn up")
            offered.add(state_of(dealt).battlefield[0].face.name)
    assert offered == {"Echo Tracer"}


def test_a_deal_does_not_depend_on_which_card_is_face_down():
    games = [
        position(face_down(down), put(other, 0, Zone.LIBRARY), *library(0))
        for down, other in (MORPHS, MORPHS[::-1])
    ]
    for seed in range(10):
        first, second = (game.determinize(1, seed) for game in games)
        assert position_of(first) == position_of(second)


def test_face_down_creatures_are_told_apart_without_showing_whether_they_match():
    games = [
        position(
            *hand(0, "Shock"), put("Mountain"), face_down("Willbender", 1), face_down(other, 1)
        )
        for other in MORPHS
    ]
    for game in games:
        answer(game, "cast")
        assert len(options(game)) == 4
    assert_same_view(*games, 0)


def test_casting_face_down_does_not_say_whether_it_was_the_known_card():
    games = []
    for name in MORPHS:
        game = position(
            *hand(0, "Unsummon", "Krosan Cloudscraper"), put("Willbender"), *[put("Island")] * 4
        )
        cast(game, "cast Unsummon")
        cast(game, f"{name} face down")
        games.append(game)
    assert_same_view(*games, 1)


TRICKSTERS = Deck(
    dict.fromkeys(("Island", "Mountain"), 12)
    | dict.fromkeys(("Chromeshell Crab", "Dermoplasm", "Echo Tracer", "Master of the Veil"), 2)
    | dict.fromkeys(("Wall of Deceit", "Weaver of Lies", "Willbender", "Voidmage Apprentice"), 2)
    | dict.fromkeys(("Skirk Alarmist", "Warbreak Trumpeter", "Goblin Grappler", "Clone"), 2)
)


@pytest.mark.parametrize("seed", range(4))
def test_dealing_again_never_changes_the_view_in_a_game_of_morphs(seed):
    for game in at_each_decision(Game([TRICKSTERS, TRICKSTERS], seed=seed), seed):
        player = game.decisions_made % 2
        dealt = game.determinize(player, seed)
        assert_same_view(game, dealt, player)
        check(state_of(dealt))


def test_turning_up_shows_the_card():
    game = position(face_down("Wall of Deceit"), put("Island"))
    assert not shows(game, 1, "Wall of Deceit")
    answer(game, "turn up")
    assert shows(game, 1, "Wall of Deceit")


def test_a_creature_that_was_seen_to_turn_down_stays_known():
    game = position(put("Wall of Deceit"), *[put("Island")] * 3, *library(0))
    cast(game, "activate")
    assert guesses(game, 1) == {"Wall of Deceit"}


@pytest.mark.parametrize("move", [w.destroy, w.exile, w.to_hand, w.to_top, w.shuffle_in])
def test_a_face_down_permanent_is_revealed_as_it_leaves(move):
    """708.9"""
    game = position(*hand(0, free_spell(move(w.FACE_DOWN))), face_down("Willbender"))
    assert not shows(game, 1, "Willbender")
    cast(game, "cast")
    assert shows(game, 1, "Willbender")


@pytest.mark.parametrize("move", [w.counter, w.to_hand])
def test_a_face_down_spell_is_revealed_as_it_leaves_the_stack(move):
    trick = free_spell(move(w.SPELL & w.CREATURE))
    game = position(*hand(0, "Willbender", trick), *[put("Island")] * 3)
    cast(game, "face down", "cast Trick")
    assert shows(game, 1, "Willbender")


def test_face_down_permanents_are_revealed_when_the_game_ends():
    """708.9"""
    game = position(*hand(0, free_spell(w.lose_game())), face_down("Willbender"))
    answer(game, "cast", "pass", "pass")
    assert game.is_over
    assert shows(game, 1, "Willbender")


def test_whoever_takes_a_face_down_creature_sees_it_and_both_players_remember():
    game = position(
        *hand(0, "Act of Treason"), *[put("Mountain")] * 3, face_down("Willbender", 1), *library(1)
    )
    assert not shows(game, 0, "Willbender")
    cast(game, "cast")
    assert guesses(game, 0) == guesses(game, 1) == {"Willbender"}
    while state_of(game).active == 0:
        game.step(0)
    assert guesses(game, 0) == {"Willbender"}


def test_copying_a_face_down_creature_tells_nothing_of_it():
    games = [
        position(*hand(0, "Clone"), *[put("Island")] * 4, face_down(name, 1)) for name in MORPHS
    ]
    for game in games:
        cast(game, "cast")
        answer(game, "face-down")
    assert_same_view(*games, 0)


def test_a_face_down_creature_survives_cloning_and_pickling():
    game = position(*hand(0, "Bane of the Living"), *[put("Swamp")] * 6)
    cast(game, "face down")
    answer(game, "turn up")
    twins = [game, game.clone(), pickle.loads(pickle.dumps(game))]
    for twin in twins:
        cast(twin, "1")
        assert permanent(twin, "Bane of the Living").power == 3
    assert len({str(position_of(twin)) for twin in twins}) == 1


@pytest.mark.covers("lgn/morph-triggered-abilities/2")
def test_looking_at_a_morph_shows_it_to_the_looker_and_triggers_nothing():
    game = position(*hand(0, free_spell(w.look_at(w.FACE_DOWN))), face_down("Unstable Hulk", 1))
    answer(game, "cast", "pass", "pass")
    assert len(state_of(game).stack) == 0
    assert guesses(game, 0) == {"Unstable Hulk"}
    assert shows(game, 0, "Unstable Hulk")


@pytest.mark.covers("lgn/hollow-specter/1")
def test_hollow_specter_sees_only_the_cards_that_are_shown_to_it():
    game = position(
        put("Hollow Specter"), *[put("Swamp")] * 2, *hand(1, "Shock", "Fog", "Serra Angel")
    )
    pass_until(game, lambda _: game.decision.kind != "priority")
    answer(game, "Hollow Specter")
    pass_until(game, lambda _: game.decision.kind != "priority")
    answer(game, "yes", "2")
    assert game.decision.player == 1
    assert not shows(game, 0, "Shock")
    answer(game, "Shock", "Fog")
    assert (game.decision.player, sorted(options(game))) == (0, ["Fog", "Shock"])
    answer(game, "Fog")
    assert shows(game, 0, "Shock")
    assert not shows(game, 0, "Serra Angel")


@pytest.mark.covers("lgn/amplify/2")
def test_one_card_can_be_revealed_to_each_instance_of_amplify():
    beast = w.creature("Loud Beast", "{0}", "Beast", 1, 1, w.amplify(1), w.amplify(2))
    game = position(*hand(0, beast, "Hundroog"))
    cast(game, "cast Loud")
    asking = {game.decision.kind, "amplify"}
    sizes = {permanent(each, "Loud Beast").power for each in every_outcome(game, asking)}
    assert sizes == {1, 2, 3, 4}


def attack_with(game, name):
    pass_until(game, lambda _: game.decision.kind != "priority")
    answer(game, name)


def life_after_combat(game):
    pass_until(game, lambda _: state_of(game).step == Step.MAIN2)
    return state_of(game).players[1].life


@pytest.mark.covers("lgn/double-strike/4")
def test_a_first_striker_that_gains_double_strike_after_its_hit_hits_again():
    trick = free_spell(w.until_end_of_turn(w.CREATURE, w.gains(w.DOUBLE_STRIKE)))
    game = position(*hand(0, trick), put("White Knight"))
    attack_with(game, "White Knight")
    pass_until(game, lambda _: state_of(game).players[1].life == 18)
    cast(game, "cast")
    assert life_after_combat(game) == 16


@pytest.mark.covers("lgn/double-strike/10")
def test_losing_first_strike_leaves_double_strike():
    trick = free_spell(w.until_end_of_turn(w.CREATURE, w.loses(w.FIRST_STRIKE)))
    game = position(*hand(0, trick), put("Ridgetop Raptor"))
    cast(game, "cast")
    attack_with(game, "Ridgetop Raptor")
    assert life_after_combat(game) == 16


@pytest.mark.covers("lgn/phage-the-untouchable/1")
def test_putting_phage_onto_the_battlefield_from_the_hand_loses():
    trick = free_spell(w.to_battlefield(w.CREATURE & w.IN_YOUR_HAND))
    game = position(*hand(0, trick, "Phage the Untouchable"))
    answer(game, "cast Trick")
    pass_until(game, lambda _: game.is_over)
    assert state_of(game).step == Step.MAIN1
    assert [each.lost for each in state_of(game).players] == [True, False]


@pytest.mark.covers("lgn/goblin-clearcutter/1")
def test_goblin_clearcutter_offers_all_four_mixes():
    game = position(put("Goblin Clearcutter"), put("Forest", status=Status.TAPPED))
    answer(game, "Goblin Clearcutter")
    players = [
        Seen(each.observe(0)).players[0] for each in every_outcome(game, {game.decision.kind})
    ]
    assert {(each.red, each.green) for each in players} == {(0, 3), (1, 2), (2, 1), (3, 0)}


def test_each_player_flips_their_own_coin_for_goblin_assassin():
    game = position(
        *hand(1, free_spell(w.create(w.token(1, 1, "R", "Goblin")))),
        put("Goblin Assassin"),
        put("Grizzly Bears", 1),
        active=1,
    )
    answer(game, "cast", "pass", "pass")
    outcomes = set()
    for seed in range(40):
        dealt = game.determinize(1, seed)
        resolve_all(dealt)
        if dealt.decision.kind != "priority":
            assert dealt.decision.player == 1
            answer(dealt, "Grizzly Bears")
        left = names(state_of(dealt).battlefield)
        outcomes.add(("Goblin Assassin" in left, "Grizzly Bears" in left))
    assert len(outcomes) == 4
