"""Buyback (702.27)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_cost, with_steps
from mtg_env.language.grammar.keywords import costed, finishes, with_instructions
from mtg_env.language.nodes.abilities import Ability, AdditionalCost, Card
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.vocabulary.expansions import unfinishes

_RETURNS: Final = w.if_(w.was_paid("buyback"), w.to_hand(w.THIS))


@costed("buyback", chosen_late=True)
def buyback(cost: str | Cost) -> Ability:
    """`instant` and `sorcery` add the instruction that returns the card."""
    return AdditionalCost(w.as_cost(cost), "buyback")


@finishes("buyback")
def _with_the_return(card: Card) -> Card:
    return with_instructions(card, lambda effect: w.do(effect, _RETURNS))


@unfinishes
def _without_the_return(card: Card) -> Card:
    if not has_cost(card, "buyback"):
        return card
    return with_steps(card, lambda steps: steps[:-1] if steps[-1:] == (_RETURNS,) else steps)
