"""Buyback (702.27)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed, finishes, with_instructions
from mtg_env.language.nodes.abilities import Ability, AdditionalCost, Card
from mtg_env.language.nodes.costs import Cost


@costed("buyback", chosen_late=True)
def buyback(cost: str | Cost) -> Ability:
    """`instant` and `sorcery` add the instruction that returns the card."""
    return AdditionalCost(w.as_cost(cost), "buyback")


@finishes("buyback")
def _with_the_return(card: Card) -> Card:
    returns = w.if_(w.was_paid("buyback"), w.to_hand(w.THIS))
    return with_instructions(card, lambda effect: w.do(effect, returns))
