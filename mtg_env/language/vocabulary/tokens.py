"""The tokens that the rules define (111.10)."""

from dataclasses import replace
from typing import Final

from mtg_env.language.nodes.abilities import Ability, Card
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.terms import PLUS_ONE, Type
from mtg_env.language.vocabulary.abilities import ANY_ONE_COLOR, activated, taps_for
from mtg_env.language.vocabulary.cards import token
from mtg_env.language.vocabulary.costs import SACRIFICE_THIS, TAP, discarding, mana
from mtg_env.language.vocabulary.effects import (
    add_counters,
    draw,
    exile,
    gain_life,
    scry,
    search,
    to_battlefield,
    until_end_of_turn,
)
from mtg_env.language.vocabulary.rules import may_be_played
from mtg_env.language.vocabulary.things import BASIC, CREATURE, LAND, THEM, target, top_cards


def predefined_token(subtype: str, ability: Ability) -> Card:
    """A colourless artifact that is no creature."""
    return Card(f"{subtype} Token", NO_MANA, Type.ARTIFACT, (subtype,), (ability,))


BLOOD: Final = predefined_token(
    "Blood", activated(mana("{1}") + TAP + discarding() + SACRIFICE_THIS, draw())
)
CLUE: Final = predefined_token("Clue", activated(mana("{2}") + SACRIFICE_THIS, draw()))
FOOD: Final = predefined_token("Food", activated(mana("{2}") + TAP + SACRIFICE_THIS, gain_life(3)))
GOLD: Final = predefined_token("Gold", taps_for(ANY_ONE_COLOR, cost=SACRIFICE_THIS))
TREASURE: Final = predefined_token("Treasure", taps_for(ANY_ONE_COLOR, cost=TAP + SACRIFICE_THIS))
JUNK: Final = predefined_token(
    "Junk",
    activated(
        TAP + SACRIFICE_THIS,
        exile(top_cards(1)),
        until_end_of_turn(THEM, may_be_played()),
        sorcery=True,
    ),
)
LANDER: Final = predefined_token(
    "Lander",
    activated(
        mana("{2}") + TAP + SACRIFICE_THIS, search(BASIC & LAND, to_battlefield(THEM, tapped=True))
    ),
)
MUTAGEN: Final = predefined_token(
    "Mutagen",
    activated(
        mana("{1}") + TAP + SACRIFICE_THIS, add_counters(target(CREATURE), PLUS_ONE), sorcery=True
    ),
)
SHARD: Final = replace(
    predefined_token("Shard", activated(mana("{2}") + SACRIFICE_THIS, scry(1), draw())),
    types=Type.ENCHANTMENT,
)
WALKER: Final = replace(token(2, 2, "B", "Zombie"), name="Walker", is_token=True)
PREDEFINED_TOKENS: Final = (BLOOD, CLUE, FOOD, GOLD, TREASURE, JUNK, LANDER, MUTAGEN, SHARD)
