"""Damage from a mana ability is no payment, but leaves less life to pay with (119.4)."""

import pytest
from observed import answer, position, put
from playing import options, state_of

from mtg_env.language.terms import Zone
from mtg_env.language.words import TAP, YOU, deal, gain_life, land, life, sorcery, taps_for

REEF = land("Reef", taps_for("R", then=deal(1, YOU)))
ISLET = land("Islet", taps_for("R", cost=TAP + life(1)))


def holding(cost, lands, life_total):
    spell = put(sorcery("Spell", cost, gain_life(1)), 0, Zone.HAND)
    return position(spell, *map(put, lands), lives=(life_total, 20))


def test_the_last_life_is_paid_before_the_damage_and_the_player_loses():
    game = holding("{R}{R}", [REEF, ISLET], 1)
    answer(game, "cast")
    assert (game.truncated, game.is_over, list(game.losers)) == (None, True, [0])
    assert state_of(game).players[0].life == -1


def test_with_life_for_both_either_can_come_first():
    game = holding("{R}{R}", [REEF, ISLET], 2)
    answer(game, "cast")
    assert len(options(game)) == 2


@pytest.mark.parametrize(("life_total", "is_offered"), [(2, False), (3, True)])
def test_the_life_of_the_cost_itself_is_paid_after_the_damage(life_total, is_offered):
    game = holding("{R}{U/P}", [REEF], life_total)
    assert (len(options(game)) > 1) == is_offered
