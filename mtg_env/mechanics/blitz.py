"""Blitz (702.152)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.nodes.abilities import AlternativeCost, OnResolving
from mtg_env.language.nodes.costs import Cost


@costed("blitz")
def _blitz(cost: Cost) -> Abilities:
    paid = w.was_paid("blitz")
    return (
        AlternativeCost(cost, "blitz"),
        OnResolving(w.if_(paid, w.at_next(w.EACH_END_STEP, w.sacrifice(w.THEM)))),
        w.static(w.THIS, w.gains(w.HASTE), w.gains(w.when(w.DIES, w.draw(1))), as_long_as=paid),
    )
