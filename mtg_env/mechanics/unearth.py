"""Unearth (702.84)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Zone


@costed("unearth")
def unearth(cost: str | Cost) -> Ability:
    return w.activated(
        w.as_cost(cost),
        w.to_battlefield(w.THIS),
        w.indefinitely(w.THEM, w.gains(w.HASTE)),
        w.at_next(w.EACH_END_STEP, w.exile(w.THEM)),
        w.indefinitely(w.THEM, w.EXILED_IF_IT_LEAVES),
        sorcery=True,
        zone=Zone.GRAVEYARD,
        keyword="unearth",
    )
