"""Surge (702.117)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Trigger
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Event


@costed("surge", x=True)
def _surge(cost: Cost) -> Ability:
    team = w.all_but(w.PLAYER, w.OPPONENT)
    has_cast = w.exists(w.this_turn(Trigger(Event.IS_CAST, w.SPELL, team)))
    return AlternativeCost(cost, "surge", condition=has_cast)
