"""Soulshift (702.46)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("soulshift")
def soulshift(count: int) -> Ability:
    spirit = w.subtype("Spirit") & w.IN_YOUR_GRAVEYARD & w.with_mana_value(most=count)
    return w.when(w.DIES, w.may(w.to_hand(w.target(spirit))))
