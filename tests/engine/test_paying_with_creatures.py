"""Creatures that help to pay, in ways that a scenario cannot spell out."""

import pytest
from observed import answer, position, put
from playing import names, options, state_of

from mtg_env.language import words as w
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Status, Zone
from mtg_env.mechanics.convoke import CONVOKE


def untapped(game):
    return names([each for each in state_of(game).battlefield if not each.status & Status.TAPPED])


@pytest.mark.parametrize(("color", "spared"), [("{G}", "Forest"), ("{W}", "Plains")])
def test_a_convoker_of_two_colours_pays_the_one_chosen(color, spared):
    """702.51a"""
    rally = w.sorcery("Rally", "{G}{W}", CONVOKE, w.draw())
    wolf = w.creature("Wolf", "{G}{W}", "Wolf", 3, 3)
    game = position(put(rally, 0, Zone.HAND), put(wolf), put("Forest"), put("Plains"))
    answer(game, "Rally", "Wolf", color)
    assert untapped(game) == [spared]


def test_a_mana_ability_that_untaps_its_source_is_part_of_a_payment():
    """107.6"""
    cost = w.mana("{2}") + Cost(untap=True)
    crow = w.creature("Crow", "{2}", "Scarecrow", 1, 1, w.taps_for("WUBRG", cost=cost))
    rest = (put("Lightning Bolt", 0, Zone.HAND), put("Forest"), put("Forest"))
    assert not any("Bolt" in each for each in options(position(put(crow), *rest)))
    game = position(put(crow, status=Status.TAPPED), *rest)
    answer(game, "Bolt", "Crow")
    assert names(state_of(game).stack) == ["Lightning Bolt"]
    assert untapped(game) == ["Crow"]
