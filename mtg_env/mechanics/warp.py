"""Warp (702.185)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    Abilities,
    costed,
)
from mtg_env.language.nodes.abilities import AlternativeCost, OnResolving
from mtg_env.language.nodes.casting import (
    FROM_HAND_ONLY,
)
from mtg_env.language.nodes.changes import Caster, MayPlay
from mtg_env.language.nodes.costs import Cost

_LATER: Final = w.indefinitely(w.THEM, MayPlay(caster=Caster.OWNER, later=True))
_LEAVES: Final = w.at_next(w.EACH_END_STEP, w.exile(w.THEM), _LATER)


@costed("warp", x=True)
def _warp(cost: Cost) -> Abilities:
    way = AlternativeCost(cost, "warp", condition=FROM_HAND_ONLY)
    return way, OnResolving(w.if_(w.was_paid("warp"), _LEAVES))
