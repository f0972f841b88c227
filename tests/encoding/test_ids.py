"""No two cards or abilities share a row of features, although some share 30 bits of an id."""

import numpy as np
import pytest
from observed import Seen, answer, position, put

from mtg_env.card_files.compiling import compiled
from mtg_env.card_files.index import cards_from
from mtg_env.card_files.indexing import build_index
from mtg_env.encoding.features import feature_table, features_of, join_ids, merged
from mtg_env.language import words as w
from mtg_env.language.layouts import ways_to_play
from mtg_env.language.node_ids import card_id, long_id, node_id
from mtg_env.language.nodes.abilities import Ability, Card, Change, Effect, Mode
from mtg_env.language.nodes.base import key_of, walk
from mtg_env.language.nodes.queries import Target
from mtg_env.language.terms import Zone
from mtg_env.oracle import Printed, compile_card

CATACOMBS = Printed(
    "Crosis's Catacombs",
    types=("Land",),
    text="When this land enters, sacrifice it unless you return a non-Lair land you control to "
    "its owner's hand.",
)
MAUL = Printed(
    "Tenza, Godo's Maul",
    "{3}",
    types=("Artifact",),
    subtypes=("Equipment",),
    text="Equipped creature gets +1/+1. As long as it's legendary, it gets an additional +2/+2.",
)
PIERCER = Printed(
    "Mardu Heart-Piercer",
    "{0}",
    types=("Creature",),
    text="When this creature enters, if you attacked this turn, this creature deals 2 damage to "
    "any target.",
    power="3",
    toughness="2",
)
# The id of each name is also that of a part of the card beside it.
CLASHES = {"Armadillo Cloak": CATACOMBS, "Ichor Explosion": MAUL, "Ogre Sentry": PIERCER}


def named(name):
    """A card's id comes from its name alone."""
    return w.creature(name, "{0}", "Ogre", 3, 3)


@pytest.mark.parametrize("name", CLASHES)
def test_a_card_and_a_part_with_one_id_have_a_row_each(name):
    card, other = named(name), compile_card(CLASHES[name])
    [part] = {node for node in walk(other) if node_id(node) == card_id(card)}
    apart = merged([feature_table([other]), feature_table([card])])
    for table in (feature_table([card, other]), apart):
        assert np.array_equal(table[long_id(card)], features_of(card))
        assert np.array_equal(table[long_id(part)], features_of(part))
        assert np.array_equal(table[card_id(card)], features_of(card))
    assert not feature_table([card])[long_id(part)].any()


def test_two_cards_with_one_id_have_a_row_each():
    first, second = named("Ogre 32785"), w.artifact("Ogre 45336", "{2}")
    assert card_id(first) == card_id(second)
    for card in (first, second):
        assert np.array_equal(feature_table([first, second])[long_id(card)], features_of(card))


def test_observations_have_the_long_ids():
    card = named("Ogre Sentry")
    ability = w.activated(w.mana("{0}"), w.deal(1, w.target(w.PLAYER)))
    wand = w.artifact("Wand", "{0}", ability)
    game = position(put(wand), put(card, 0, Zone.HAND), put(card, 0, Zone.LIBRARY))
    answer(game, "cast")
    seen = Seen(game.observe(0))
    for rows in (seen.objects, seen.events, seen.library):
        assert long_id(card) in [join_ids(e.card_high, e.card_low, e.card_top) for e in rows]
    answer(game, "activate")
    asked = Seen(game.observe(0))
    [aim] = ability.script.modes[0].targets
    for row, node in ((seen.options[1], ability), (asked.objects[0], ability), (asked.game, aim)):
        assert join_ids(row.node_high, row.node_low, row.node_top) == long_id(node)


def test_every_card_and_part_in_a_whole_card_file_has_its_own_row(shared):
    every = [compiled(each) for each in cards_from(build_index(shared / "cards" / "today.json"))]
    names = {card.name for card in every}
    assert len({card_id(named(name)) for name in names}) == len(names) > 25_000

    playable = [card for card in every if isinstance(card, Card)]
    kinds = (Card, Ability, Mode, Effect, Change, Target)
    nodes = walk(tuple(each for card in playable for each in (card, *ways_to_play(card))))
    # Cards of one name are one card, such as a split card and the spell that it is when fused.
    things = {
        node.name if isinstance(node, Card) and " Token" not in node.name else key_of(node): node
        for node in nodes
        if isinstance(node, kinds)
    }
    rows = feature_table(playable).index([long_id(node) for node in things.values()])
    assert len(set(rows.tolist()) - {0}) == len(things) > 40_000
