"""Sneak (702.190)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import as_before, has_cost
from mtg_env.language.grammar.keywords import costed, finishes
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Card
from mtg_env.language.nodes.changes import EntersAttacking
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import During, Whose
from mtg_env.language.terms import Step, Type
from mtg_env.language.vocabulary.expansions import unfinishes


@costed("sneak")
def _sneak(cost: Cost) -> Ability:
    total = cost + w.returning(w.UNBLOCKED & w.CREATURE)
    return AlternativeCost(
        total, "sneak", condition=During(1 << Step.BLOCKERS, Whose.YOURS), flash=True
    )


@finishes("sneak")
def _joins_the_attack(card: Card) -> Card:
    if not card.types & Type.CREATURE:
        return card
    enters = w.static(
        w.THIS, w.ENTERS_TAPPED, EntersAttacking(w.SPENT), as_long_as=w.was_paid("sneak")
    )
    return replace(card, abilities=(*card.abilities, enters))


@unfinishes
def _as_written(card: Card) -> Card:
    if not has_cost(card, "sneak"):
        return card
    return as_before(card, replace(card, abilities=card.abilities[:-1]), _joins_the_attack)
