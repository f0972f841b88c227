"""Transmute (702.53)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Zone


@costed("transmute")
def transmute(cost: Cost) -> Ability:
    find = w.search(w.with_mana_value(w.mana_value_of(w.THIS)), w.to_hand(w.THEM), reveal=True)
    return w.activated(
        cost + w.DISCARD_THIS, find, sorcery=True, zone=Zone.HAND, keyword="transmute"
    )
