"""The tokens that the rules define (111.10)."""

from typing import Final

from mtg_env.language.nodes.abilities import Ability, Card
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.abilities import ANY_ONE_COLOR, activated, taps_for
from mtg_env.language.vocabulary.costs import SACRIFICE_THIS, TAP, discarding, mana
from mtg_env.language.vocabulary.effects import draw, gain_life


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
