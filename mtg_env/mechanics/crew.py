"""Crew (702.122)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost, Spend, Verb


@numbered("crew")
def crew(power: int) -> Ability:
    return w.activated(
        Cost(spends=(Spend(Verb.CREW, w.OTHER & w.CREATURE, power),)),
        w.until_end_of_turn(w.THIS, w.becomes(w.ARTIFACT & w.CREATURE)),
        keyword=f"crew {power}",
    )
