"""Waterbend (701.67)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.costs import Cost, Varies


@rule("payment", "waterbend/s <mana>")
def _waterbend(s: Scope, mana: Cost) -> Cost:
    if mana == w.mana("{X}"):
        return Cost(mana.mana, varies=Varies.WATERBEND)
    return Cost(mana.mana, waterbend=generic_only(mana, "a coloured cost to waterbend"))


means("player_action", {"waterbend/s": "waterbend"})
