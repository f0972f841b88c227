"""Recover (702.59)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import MayPay
from mtg_env.language.terms import Zone


@costed("recover", chosen_late=True)
def _recover(cost: Cost) -> Ability:
    creature = w.CREATURE & w.OTHER & w.owned_by(w.YOU)
    offer = MayPay(w.YOU, cost, w.to_hand(w.THIS), w.exile(w.THIS))
    return w.when(w.dies(creature), offer, zone=Zone.GRAVEYARD)
