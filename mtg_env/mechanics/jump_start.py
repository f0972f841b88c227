"""Jump-start (702.133)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes, only_on_spells, plain
from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.terms import Zone

plain(
    "jump-start",
    AlternativeCost(w.discarding(), "jump-start", Zone.GRAVEYARD, exile=True, plus_mana_cost=True),
)
finishes("jump-start")(only_on_spells)
