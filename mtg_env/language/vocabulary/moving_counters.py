"""Moving a +1/+1 or -1/-1 counter from one permanent to another (122.5)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Filter, HasTrait, Selector, Trait

_TAKES: Final = {w.PLUS_ONE: Trait.TAKES_PLUS_ONE, w.MINUS_ONE: Trait.TAKES_MINUS_ONE}


def move_a_counter(kind: str, giver: Selector, taker: Selector) -> Effect | None:
    """None for a kind that nothing can be forbidden to get."""
    if kind not in _TAKES:
        return None
    can = w.all_of(
        w.exists(w.is_among(giver) & w.with_counter(kind)),
        w.exists(w.all_but(w.is_among(taker) & Filter(tests=(HasTrait(_TAKES[kind]),)), giver)),
    )
    return w.if_(can, w.remove_counters(giver, kind), w.add_counters(taker, kind))
