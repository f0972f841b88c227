"""Kaladesh rulings about hidden cards, and those that need made-up cards."""

import pytest
from observed import Seen, answer, position, put
from playing import every_outcome, names, options, pass_until, permanent, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.nodes.queries import CastFrom, Filter
from mtg_env.language.terms import Status, Step, Zone

GONTI = "Gonti, Lord of Luxury"
GADGET = w.artifact("Gadget", "{X}", w.static(w.THIS, w.enters_with("charge", w.X)))


def several(name, count, owner=0):
    return [put(name, owner) for _ in range(count)]


def seen_by(game, name, zone):
    """How many such cards each player can see there."""
    return [Seen(game.observe(seat)).count(name, zone) for seat in (0, 1)]


def tapped(game):
    return sum(bool(each.status & Status.TAPPED) for each in state_of(game).battlefield)


def marvel_game(*placed):
    game = position(
        put("Aetherworks Marvel"),
        put("Serra Angel", 0, Zone.LIBRARY),
        *placed,
        counters=((("energy", 6),), ()),
    )
    answer(game, "Aetherworks Marvel")
    resolve_all(game)
    return game


@pytest.mark.covers("kld/fabricate/2")
def test_each_instance_of_fabricate_makes_its_own_choice():
    card = w.creature("Busy Artisan", "{0}", "Dwarf", 1, 1, w.fabricate(1), w.fabricate(1))
    game = position(put(card, 0, Zone.HAND))
    answer(game, "Busy Artisan")
    resolve_all(game)
    answer(game, "Busy Artisan")  # which of the two triggers resolves first
    for choice in (0, 1):
        resolve_all(game)
        game.step(choice)
    assert names(state_of(game).battlefield) == ["Busy Artisan", "Servo Token"]
    assert permanent(game, "Busy Artisan").power == 2


@pytest.mark.covers("kld/aetherworks-marvel/3")
def test_aetherworks_marvel_casts_from_the_library():
    from_library = Filter(tests=(CastFrom(Zone.LIBRARY),))
    watcher = w.enchantment("Watcher", "{0}", w.when(w.casts(w.YOU, from_library), w.gain_life(5)))
    game = marvel_game(put(watcher))
    answer(game, "Serra Angel")
    resolve_all(game)
    assert state_of(game).players[0].life == 25


def test_aetherworks_marvel_shows_its_cards_to_one_player():
    assert seen_by(marvel_game(), "Serra Angel", Zone.LIBRARY) == [1, 0]


@pytest.mark.covers("kld/foundry-inspector/1")
def test_foundry_inspector_takes_one_off_a_chosen_x():
    game = position(put("Foundry Inspector"), put(GADGET, 0, Zone.HAND), *several("Wastes", 3))
    answer(game, "Gadget", "4")
    resolve_all(game)
    assert (permanent(game, "Gadget").count("charge"), tapped(game)) == (4, 3)


@pytest.mark.covers("kld/metalwork-colossus/1")
def test_metalwork_colossus_gets_nothing_off_for_an_x():
    game = position(
        put("Metalwork Colossus", 0, Zone.HAND), put(GADGET, 0, Zone.HAND), *several("Wastes", 14)
    )
    answer(game, "Gadget", "3")
    resolve_all(game)
    answer(game, "Metalwork Colossus")
    assert tapped(game) == 3 + 11


@pytest.mark.covers("kld/bomat-courier/2")
def test_nobody_sees_bomat_couriers_cards_before_or_after_it_dies():
    game = position(
        put("Bomat Courier"),
        put("Serra Angel", 0, Zone.LIBRARY),
        put("Shock", 0, Zone.HAND),
        put("Mountain"),
    )
    pass_until(game, lambda _: game.decision.kind == "attackers")
    answer(game, "Bomat Courier")
    while game.decision.kind != "priority":
        game.step(0)
    resolve_all(game)
    assert len(state_of(game).exile) == 1
    assert seen_by(game, "Serra Angel", Zone.EXILE) == [0, 0]
    answer(game, "Shock", "Bomat Courier")
    resolve_all(game)
    assert "Bomat Courier" in names(state_of(game).players[0].graveyard)
    assert seen_by(game, "Serra Angel", Zone.EXILE) == [0, 0]


@pytest.mark.covers("kld/gonti-lord-of-luxury/1")
@pytest.mark.parametrize("reply", ["Mind Control", "Unsummon"])
def test_only_gontis_caster_sees_the_card_whatever_becomes_of_gonti(reply):
    game = position(
        put(GONTI, 0, Zone.HAND),
        *several("Swamp", 4),
        put("Serra Angel", 1, Zone.LIBRARY),
        put("Shock", 1, Zone.LIBRARY),
        put(reply, 1, Zone.HAND),
        *several("Island", 5, 1),
    )
    answer(game, GONTI)
    while game.decision.kind != "choose":
        game.step(0)
    assert seen_by(game, "Shock", Zone.LIBRARY) == [1, 0]
    answer(game, "Serra Angel")
    pass_until(game, lambda _: state_of(game).active == 1 and state_of(game).step == Step.MAIN1)
    answer(game, reply)
    if game.decision.kind == "targets":
        answer(game, GONTI)
    resolve_all(game)
    assert GONTI not in names(each for each in state_of(game).battlefield if each.controller == 0)
    assert seen_by(game, "Serra Angel", Zone.EXILE) == [1, 0]


@pytest.mark.covers("kld/dubious-challenge/1")
def test_dubious_challenge_shows_the_opponent_only_what_is_exiled():
    game = position(
        put("Dubious Challenge", 0, Zone.HAND),
        *several("Forest", 4),
        *(put(name, 0, Zone.LIBRARY) for name in ("Serra Angel", "Grizzly Bears", "Shock")),
    )
    answer(game, "Dubious Challenge")
    while game.decision.kind != "choose":
        game.step(0)
    answer(game, "Serra Angel", "Grizzly Bears")
    assert game.decision.player == 1
    assert any("Serra Angel" in option for option in options(game))
    assert seen_by(game, "Grizzly Bears", Zone.EXILE) == [1, 1]
    assert seen_by(game, "Shock", Zone.LIBRARY)[1] == 0


@pytest.mark.covers("kld/madcap-experiment/4")
def test_madcap_experiment_leaves_a_library_without_artifacts_in_a_random_order():
    lands = ["Plains", "Island", "Swamp", "Forest", "Aether Hub", "Stone Quarry"]
    game = position(
        put("Madcap Experiment", 0, Zone.HAND),
        *several("Mountain", 4),
        *(put(name, 0, Zone.LIBRARY) for name in lands),
    )
    before = names(state_of(game).players[0].library)
    answer(game, "Madcap Experiment")
    resolve_all(game)
    after = names(state_of(game).players[0].library)
    assert sorted(after) == sorted(before)
    assert after not in (before, before[::-1])


def test_harsh_scrutiny_shows_the_whole_hand():
    game = position(put("Harsh Scrutiny", 0, Zone.HAND), put("Swamp"), put("Shock", 1, Zone.HAND))
    answer(game, "Harsh Scrutiny")
    while game.decision.kind != "scry":
        game.step(0)
    assert seen_by(game, "Shock", Zone.HAND) == [1, 1]


@pytest.mark.covers("kld/trusty-companion/4")
@pytest.mark.parametrize(
    ("others", "attacking"), [([], []), (["Grizzly Bears"], ["Grizzly Bears", "Trusty Companion"])]
)
def test_a_trusty_companion_that_must_attack_takes_another_creature_along(others, attacking):
    goad = w.enchantment("Goad", "{0}", w.static(w.named("Trusty Companion"), w.MUST_ATTACK))
    game = position(put(goad), put("Trusty Companion"), *map(put, others))
    pass_until(game, lambda _: state_of(game).step >= Step.ATTACKERS)
    for outcome in every_outcome(game, ("attackers", "attack_target")):
        attackers = [
            each for each in state_of(outcome).battlefield if each.status & Status.ATTACKING
        ]
        assert sorted(names(attackers)) == attacking
