"""Bestow (702.103)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import cast_as, costed, finishes
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Card, Enchant
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import Type


@costed("bestow", x=True)
def _bestow(cost: Cost) -> Ability:
    return AlternativeCost(cost, "bestow", while_attached=True)


@finishes("bestow")
def _with_the_aura(card: Card) -> Card:
    kept = tuple(each for each in card.abilities if not isinstance(each, AlternativeCost))
    aura = replace(
        card,
        types=card.types & ~Type.CREATURE,
        subtypes=(*(each for each in card.subtypes if each not in CREATURE_TYPES), "Aura"),
        abilities=(Enchant(w.CREATURE), *kept),
    )
    return cast_as(card, "bestow", aura)
