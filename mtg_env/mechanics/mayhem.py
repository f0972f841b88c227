"""Mayhem (702.187)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    costed,
    plain,
)
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Static
from mtg_env.language.nodes.casting import (
    WasDiscarded,
)
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import (
    Filter,
)
from mtg_env.language.terms import Zone

_DISCARDED: Final = w.is_a(w.THIS, Filter(tests=(WasDiscarded(),)))


@costed("mayhem")
def _mayhem(cost: Cost) -> Ability:
    return AlternativeCost(cost, "mayhem", Zone.GRAVEYARD, condition=_DISCARDED)


plain(
    "mayhem", Static(w.THIS, (MayPlay(True, condition=_DISCARDED),), None, "mayhem", Zone.GRAVEYARD)
)
