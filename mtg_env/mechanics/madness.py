"""Madness (702.35)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Trigger
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.terms import Event, Zone


@costed("madness", x=True, chosen_late=True)
def madness(cost: str | Cost) -> tuple[Ability, Ability]:
    """The first ability has the card exiled as it is discarded."""
    offer = Cast(w.card_of(w.THIS), free=False, keyword="madness")
    discarded = Trigger(Event.IS_DISCARDED, w.THIS)
    return (
        AlternativeCost(w.as_cost(cost), "madness", Zone.EXILE),
        w.when(discarded, offer, w.to_graveyard(w.card_of(w.THIS)), zone=Zone.HAND),
    )
