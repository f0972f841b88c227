"""Surveil (701.25)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Fixed, Pile
from mtg_env.language.nodes.triggering import Acts


@rule("deed", "surveil <count>")
def _surveil(s: Scope, count: Amount) -> Effect:
    pile, acts = s.new_pile(), Acts("surveil", w.YOU)
    return w.do(
        w.look_at(w.top_cards(count)),
        w.keep(w.THEM, pile),
        w.choose_any_number(Pile(pile)),
        w.to_graveyard(w.THEM),
        w.to_top(Pile(pile)),
        acts if isinstance(count, Fixed) else w.if_(w.at_least(1, count), acts),  # 701.25c
    )


means("player_action", {"surveil/s": "surveil"})
