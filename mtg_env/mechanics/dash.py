"""Dash (702.109)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.nodes.abilities import AlternativeCost, OnResolving
from mtg_env.language.nodes.costs import Cost


@costed("dash")
def _dash(cost: Cost) -> Abilities:
    paid = w.was_paid("dash")
    return (
        AlternativeCost(cost, "dash"),
        OnResolving(w.if_(paid, w.at_next(w.EACH_END_STEP, w.to_hand(w.THEM)))),
        w.static(w.THIS, w.gains(w.HASTE), as_long_as=paid),
    )
