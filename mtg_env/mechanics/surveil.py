"""Surveil (701.25)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import NUMBER, worded
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Fixed, Pile
from mtg_env.language.nodes.triggering import Acts


def _surveil(count: Amount, pile: int, *, is_fixed: bool) -> Effect:
    acts = Acts("surveil", w.YOU)
    return w.do(
        w.look_at(w.top_cards(count)),
        w.keep(w.THEM, pile),
        w.choose_any_number(Pile(pile)),
        w.to_graveyard(w.THEM),
        w.to_top(Pile(pile)),
        acts if is_fixed else w.if_(w.at_least(1, count), acts),  # 701.25c
    )


@rule("deed", "surveil <count>")
def _read(s: Scope, count: Amount) -> Effect:
    return _surveil(count, s.new_pile(), is_fixed=isinstance(count, Fixed))


worded(_surveil(NUMBER, 0, is_fixed=True), "surveil {number}")
worded(_surveil(NUMBER, 0, is_fixed=False), "surveil {number}")
means("player_action", {"surveil/s": "surveil"})
