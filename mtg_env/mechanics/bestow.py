"""Bestow (702.103)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_cost, without_face
from mtg_env.language.grammar.keywords import cast_as, costed, finishes
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Card, Enchant
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.expansions import unfinishes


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


@unfinishes
def _as_written(card: Card) -> Card:
    return without_face(card, "bestow", _with_the_aura) if has_cost(card, "bestow") else card
