"""Mana that a payment cannot plan is still there for every cost, and in every order."""

import pytest
from observed import answer, position, put
from playing import names, state_of

from mtg_env.language.nodes.changes import ProducesInstead
from mtg_env.language.nodes.costs import ANY_COUNT, Cost, Spend, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Color, Status, Zone
from mtg_env.language.words import (
    CREATURE,
    ENTERS,
    LAND,
    X,
    additional_cost,
    artifact,
    creature,
    enchantment,
    exile_until_this_leaves,
    gain_life,
    land,
    mana,
    may_pay,
    named,
    sacrificing,
    sorcery,
    static,
    taps_for,
    untap,
    when,
)

BLIGHT = enchantment("Blight", "{0}", static(LAND, ProducesInstead(Color.BLACK)))
DAMPER = enchantment("Damper", "{0}", static(LAND, ProducesInstead(Color.COLORLESS, 2)))
DOUBLE = enchantment("Double", "{0}", static(LAND, ProducesInstead(factor=2)))
TRIPLE = enchantment("Triple", "{0}", static(LAND, ProducesInstead(factor=3)))


def in_hand(card):
    return put(card, 0, Zone.HAND)


def pool_of(game):
    return [each.mask for each in state_of(game).players[0].pool]


@pytest.mark.parametrize(("first", "made"), [("Blight", Color.COLORLESS), ("Double", Color.BLACK)])
def test_the_player_orders_the_effects_that_replace_mana(first, made):
    """616.1. After {B} is doubled, it is two mana, and so is replaced by {C}."""
    game = position(*map(put, ["Forest", BLIGHT, DAMPER, DOUBLE]))
    answer(game, "Forest", first)
    assert pool_of(game) == [made]


def test_a_payment_takes_the_order_that_gives_most():
    """Doubled, then {C}, then tripled."""
    spell = in_hand(sorcery("Spell", "{X}", gain_life(X)))
    game = position(spell, *map(put, ["Forest", TRIPLE, DOUBLE, DAMPER]))
    answer(game, "cast")
    assert game.decision.high == 3


def test_mana_that_is_doubled_can_be_shared_unevenly_in_a_resolution():
    """The land is untapped only then. Three {R} and one {G} are doubled."""
    spell = sorcery(
        "Spell", "{0}", untap(LAND), may_pay(mana("{R}{R}{R}{R}{R}{R}{G}{G}"), gain_life(5))
    )
    grove = land("Grove", taps_for("RG", 4, mixed=True))
    game = position(in_hand(spell), put(grove, status=Status.TAPPED), put(DOUBLE))
    answer(game, "cast", "pass", "pass", "Grove", "{R}", "{R}", "{R}", "{G}", "yes")
    assert state_of(game).players[0].life == 25


def test_a_card_that_returns_in_a_resolution_helps_to_pay():
    """610.3. The altar makes one mana of the jailer, and the ring that it kept makes two."""
    jailer = creature(
        "Jailer", "{0}", "Human", 1, 1, when(ENTERS, exile_until_this_leaves(named("Sol Ring")))
    )
    altar = artifact("Altar", "{0}", taps_for("C", cost=sacrificing(CREATURE)))
    spell = sorcery("Spell", "{0}", may_pay(mana("{3}"), gain_life(5)))
    game = position(in_hand(jailer), in_hand(spell), put(altar), put("Sol Ring"))
    answer(game, "Jailer", "pass", "pass", "pass", "pass")
    assert names(state_of(game).exile) == ["Sol Ring"]
    answer(game, "Spell", "pass", "pass", "Altar", "Sol Ring", "yes")
    assert state_of(game).players[0].life == 25


def test_cards_that_reduce_a_cost_stay_in_hand_until_it_is_paid():
    """601.2h"""
    lowering = Cost(spends=(Spend(Verb.EXILE, Filter(zone=Zone.HAND), ANY_COUNT, less=2),))
    spell = sorcery("March", "{X}", additional_cost(lowering), gain_life(X))
    game = position(in_hand(spell), in_hand("Shock"))
    answer(game, "March", "Shock")
    assert (game.decision.kind, game.decision.high) == ("x", 2)
    assert names(state_of(game).players[0].hand) == ["Shock"]
    answer(game, "2")
    assert names(state_of(game).exile) == ["Shock"]
