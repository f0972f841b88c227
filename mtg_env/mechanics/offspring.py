"""Offspring (702.175)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed, finishes
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import AdditionalCost, Card, Static
from mtg_env.language.nodes.changes import SetStats
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import CreateCopies


@costed("offspring", chosen_late=True)
def _offspring(cost: Cost) -> Abilities:
    copy = w.when(w.ENTERS, CreateCopies(w.THIS, size=1), only_if=w.was_paid("offspring"))
    return AdditionalCost(cost, "offspring"), copy


@finishes("offspring")
def _with_printed_stats(card: Card) -> Card:
    """The token would not have an ability that defines them (707.9d)."""
    changes = [each for a in card.abilities if isinstance(a, Static) for each in a.changes]
    require(not any(isinstance(each, SetStats) for each in changes), "a copy with other stats")
    return card
