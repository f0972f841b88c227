"""Discover (701.57)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import (
    Amount,
    Fixed,
)
from mtg_env.language.nodes.triggering import Acts


@rule("deed", "discover/s <number>")
def _discover(s: Scope, number: Amount) -> Effect:
    cheap, pile = ~w.LAND & w.with_mana_value(most=number), s.new_pile()
    found = w.among(w.pile(pile), cheap)
    s.forget(frozenset({"card", "spell"}))
    effect = w.do(
        w.exile(w.top_until(cheap)),
        w.keep(w.THEM, pile),
        w.may_cast(found),
        w.to_hand(found),
        w.to_bottom(w.pile(pile), random=True),
        Acts("discover", w.YOU, amount=number),
    )
    is_steady = all(isinstance(n, Fixed) or n == w.X for n in own_nodes(number))
    require(is_steady, "an X that could change between its uses")
    return effect


means("player_action", {"discover/s": "discover"})
