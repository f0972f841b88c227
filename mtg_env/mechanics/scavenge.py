"""Scavenge (702.97)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Zone


@costed("scavenge")
def scavenge(cost: Cost) -> Ability:
    effect = w.add_counters(w.target(w.CREATURE), w.PLUS_ONE, w.power_of(w.THIS))
    return w.activated(
        cost + w.EXILE_THIS, effect, sorcery=True, zone=Zone.GRAVEYARD, keyword="scavenge"
    )
