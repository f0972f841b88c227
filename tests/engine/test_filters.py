"""Mana abilities that turn one mana into another, as often as their controller likes."""

import pytest
from observed import answer, position, put
from playing import state_of

from mtg_env.language.terms import Zone
from mtg_env.language.words import enchantment, gain_life, mana, sorcery, taps_for


@pytest.mark.parametrize(("fuel", "made"), [("{1}", "B"), ("{G}", "WUBRG")])
def test_a_payment_cannot_feed_a_filter_its_own_mana_for_ever(fuel, made):
    """Three Elves pay {1}{B}{B} only by filtering twice, whichever option is preferred."""
    sieve = enchantment("Sieve", "{1}", taps_for(made, cost=mana(fuel)))
    spell = put(sorcery("Spell", "{1}{B}{B}", gain_life(1)), 0, Zone.HAND)
    game = position(spell, put(sieve), *[put("Llanowar Elves")] * 3)
    answer(game, "cast")
    filtered = 0
    while game.decision.kind == "pay_mana" and filtered <= 2:
        if any("Sieve" in str(option) for option in game.decision.options):
            answer(game, "Sieve")
            filtered += 1
        else:
            game.step(0)
    assert filtered == 2
    assert [each.face.name for each in state_of(game).stack] == ["Spell"]
