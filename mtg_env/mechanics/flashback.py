"""Flashback (702.34)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed, finishes, only_on_spells
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Filter, HasKeyword
from mtg_env.language.terms import Zone


@costed("flashback", x=True)
def flashback(cost: str | Cost) -> Ability:
    return AlternativeCost(w.as_cost(cost), "flashback", Zone.GRAVEYARD, exile=True)


finishes("flashback")(only_on_spells)


means("qualifier", {"with flashback": Filter(tests=(HasKeyword("flashback"),))})
