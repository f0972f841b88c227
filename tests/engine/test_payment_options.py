"""Spells are offered exactly when brute force can pay for them, and every way of paying works."""

import random
from dataclasses import replace
from itertools import combinations, permutations, product

import pytest
from observed import answer, position, put
from playing import every_outcome, names, options, permanent, state_of

from mtg_env.language.terms import Status, Zone
from mtg_env.language.words import (
    CREATURE,
    SACRIFICE_THIS,
    TAP,
    activated,
    additional_cost,
    artifact,
    creature,
    energy,
    gain_life,
    land,
    life,
    mana,
    sacrificing,
    sorcery,
    tapping,
    taps_for,
)

PAYING = {"pay_mana", "pay_life", "pay_generic", "spend", "x"}
BOG = land("Bog", taps_for("G"), taps_for("R", cost=SACRIFICE_THIS))

# Each source with what it can make: the mana, and the energy and life that this takes.
SOURCES = {
    "Forest": [("G", 0, 0)],
    "Mountain": [("R", 0, 0)],
    "Wastes": [("C", 0, 0)],
    "Stone Quarry": [("R", 0, 0), ("W", 0, 0)],
    "Llanowar Elves": [("G", 0, 0)],
    "Sol Ring": [("CC", 0, 0)],
    "Aether Hub": [("C", 0, 0), *((color, 1, 0) for color in "RGW")],
    "Servant of the Conduit": [(color, 1, 0) for color in "RGW"],
    land("Painful Land", taps_for("GW", cost=TAP + life(1))): [("G", 0, 1), ("W", 0, 1)],
    artifact("Lotus", "{0}", taps_for("RG", 2, cost=SACRIFICE_THIS)): [("RR", 0, 0), ("GG", 0, 0)],
    BOG: [("G", 0, 0), ("R", 0, 0), ("GR", 0, 0)],
}
# Each symbol with the ways to pay it: the types allowed for each mana, and the life.
ANY = "RGWC"
SYMBOLS = {
    "{1}": [([ANY], 0)],
    "{G}": [(["G"], 0)],
    "{R}": [(["R"], 0)],
    "{W}": [(["W"], 0)],
    "{C}": [(["C"], 0)],
    "{R/G}": [(["RG"], 0)],
    "{W/P}": [(["W"], 0), ([], 2)],
    "{2/R}": [(["R"], 0), ([ANY, ANY], 0)],
}


def can_be_paid(symbols, sources, energy, life):
    for uses in product(*([("", 0, 0), *SOURCES[source]] for source in sources)):
        made = "".join(use[0] for use in uses)
        for ways in product(*(SYMBOLS[symbol] for symbol in symbols)):
            needed = [types for way in ways for types in way[0]]
            life_spent = sum(use[2] for use in uses) + sum(way[1] for way in ways)
            if sum(use[1] for use in uses) > energy or life_spent > life:
                continue
            for order in set(permutations(made, len(needed))):
                if all(one in types for one, types in zip(order, needed, strict=True)):
                    return True
    return False


@pytest.mark.parametrize("manual", [False, True])
def test_a_spell_is_offered_exactly_when_it_can_be_paid_for(manual):
    rng = random.Random(1)
    payable = 0
    for _ in range(300):
        symbols = rng.choices(list(SYMBOLS), k=rng.randint(1, 3))
        sources = rng.choices(list(SOURCES), k=rng.randint(0, 4))
        energy, life = rng.randint(0, 2), rng.randint(1, 4)
        game = position(
            put(sorcery("Spell", "".join(symbols), gain_life(1)), 0, Zone.HAND),
            *map(put, sources),
            lives=(life, 20),
            counters=((("energy", energy),), ()),
            manual=manual,
        )
        case = (symbols, [getattr(each, "name", each) for each in sources], energy, life)
        assert ("cast Spell" in options(game)) == can_be_paid(symbols, sources, energy, life), case
        if "cast Spell" in options(game):
            payable += 1
            answer(game, "cast Spell")
            for paid in every_outcome(game, PAYING):
                assert paid.truncated is None, case
                assert names(state_of(paid).stack) == ["Spell"], case
                assert state_of(paid).players[0].life >= 0, case
    assert 50 < payable < 250


def test_mana_that_goes_through_a_filter():
    def offered(cost, *sources):
        game = casting(cost, *sources)
        outcomes = [] if game is None else list(every_outcome(game, PAYING))
        assert all(each.truncated is None for each in outcomes)
        return game is not None

    assert offered("{R}", "Forest", "Prophetic Prism")
    assert not offered("{R}", "Prophetic Prism", "Prophetic Prism")
    assert not offered("{1}{R}", "Forest", "Prophetic Prism")
    assert not offered("{R}{R}", "Forest", "Forest", "Prophetic Prism")
    assert offered("{R}{W}", "Sol Ring", "Prophetic Prism", "Prophetic Prism")
    assert offered("{R}{W}", "Swamp", "Swamp", "Blood Celebrant")
    assert not offered("{R}", "Forest", "Blood Celebrant")
    assert offered("{R}{W}", "Swamp", "Forest", "Blood Celebrant", "Prophetic Prism")


def tapped(game):
    return sorted(names(each for each in state_of(game).battlefield if each.status & Status.TAPPED))


def casting(cost, *permanents, extra=(), **given):
    spell = sorcery("Spell", cost, *extra, gain_life(1))
    game = position(put(spell, 0, Zone.HAND), *map(put, permanents), **given)
    if "cast Spell" not in options(game):
        return None
    answer(game, "cast Spell")
    return game


def test_automatic_payment_keeps_the_most_flexible_and_then_the_rarest_lands():
    game = casting("{2}", "Stone Quarry", "Forest", "Mountain", "Mountain", "Mountain")
    assert tapped(game) == ["Mountain", "Mountain"]


def test_tapping_a_creature_is_the_players_choice():
    game = casting("{G}", "Forest", "Llanowar Elves")
    outcomes = [tapped(each) for each in every_outcome(game, PAYING)]
    assert outcomes == [["Forest"], ["Llanowar Elves"]]


def test_manual_mana_reaches_every_set_of_lands_that_pays():
    lands = ["Forest", "Mountain", "Stone Quarry", "Wastes"]
    game = casting("{1}{R}", *lands, manual=True)
    expected = {pair for pair in combinations(lands, 2) if {"Mountain", "Stone Quarry"} & {*pair}}
    assert {tuple(tapped(each)) for each in every_outcome(game, PAYING)} == expected


def test_manual_mana_chooses_which_floating_mana_to_spend():
    spell = put(sorcery("Spell", "{1}", gain_life(1)), 0, Zone.HAND)
    game = position(spell, put("Forest"), put("Mountain"), manual=True)
    answer(game, "use Forest", "use Mountain", "cast Spell")
    left = {state_of(each).players[0].pool[0].mask for each in every_outcome(game, PAYING)}
    assert len(left) == 2


def test_a_creature_can_make_mana_and_then_be_sacrificed_but_not_be_tapped_twice():
    assert casting("{G}", "Llanowar Elves", extra=[additional_cost(sacrificing(CREATURE))])
    assert not casting("{G}", "Llanowar Elves", extra=[additional_cost(tapping(CREATURE))])


def test_a_source_that_works_once_a_turn_is_not_tapped_twice():
    druid = creature("Druid", "{G}", "Elf", 1, 1, replace(taps_for("G"), once=True))
    assert not casting("{G}", druid, extra=[additional_cost(tapping(CREATURE))])


def test_a_creature_needed_for_mana_is_not_offered_for_tapping():
    extra = [additional_cost(tapping(CREATURE))]
    game = casting("{G}", "Llanowar Elves", "Grizzly Bears", "Wind Drake", extra=extra)
    assert options(game) == ["Grizzly Bears #2", "Wind Drake #3"]


def test_a_source_cannot_tap_for_its_own_ability():
    rock = artifact("Rock", "{0}", taps_for("C"), activated(mana("{1}") + TAP, gain_life(1)))
    assert options(position(put(rock))) == ["pass"]
    assert len(options(position(put(rock), put("Forest")))) == 2


def test_energy_is_not_spent_both_on_mana_and_on_the_ability():
    user = creature("User", "{0}", "Elf", 1, 1, activated(mana("{R}") + energy(1), gain_life(1)))
    for amount, offered in ((1, False), (2, True)):
        game = position(put(user), put("Aether Hub"), counters=((("energy", amount),), ()))
        assert any("activate User" in each for each in options(game)) == offered


def test_x_goes_up_to_all_the_mana_there_is():
    game = casting("{X}{X}{G}", "Forest", "Sol Ring", "Mountain", "Mountain", "Wastes")
    assert options(game) == ["0", "1", "2"]


def test_mana_from_creatures_only():
    def offered(*sources):
        game = position(put("Myr Superion", 0, Zone.HAND), *map(put, sources))
        return "cast Myr Superion" in options(game)

    assert not offered("Llanowar Elves", "Forest", "Sol Ring")
    assert offered("Llanowar Elves", "Birds of Paradise")


def test_crew_reaches_every_set_with_enough_power():
    powers = {"A": 1, "B": 2, "C": 0, "D": 3, "E": -1}
    crew = [put(creature(name, "{0}", "Elf", power, 1)) for name, power in powers.items()]
    game = position(put("Bomat Bazaar Barge"), *crew)
    answer(game, "activate")
    expected = {
        chosen
        for size in range(6)
        for chosen in combinations(powers, size)
        if sum(powers[name] for name in chosen) >= 3
    }
    assert {tuple(tapped(each)) for each in every_outcome(game, {"crew"})} == expected
    assert not permanent(game, "Bomat Bazaar Barge").status & Status.TAPPED


def test_a_land_can_be_tapped_for_mana_and_then_sacrificed_for_more():
    spell = put(sorcery("Spell", "{2}{G}{R}", gain_life(1)), 0, Zone.HAND)
    game = position(spell, put(BOG), put(BOG))
    answer(game, "cast")
    while game.decision.kind == "pay_mana":
        game.step(len(game.decision.options) - 1)
    assert game.truncated is None
    assert names(state_of(game).stack) == ["Spell"]
    assert state_of(game).battlefield == []
