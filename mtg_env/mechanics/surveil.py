"""Surveil (701.25)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Pile


@rule("deed", "surveil <count>")
def _surveil(s: Scope, count: Amount) -> Effect:
    pile = s.new_pile()
    return w.do(
        w.look_at(w.top_cards(count)),
        w.keep(w.THEM, pile),
        w.choose_any_number(Pile(pile)),
        w.to_graveyard(w.THEM),
        w.to_top(Pile(pile)),
    )
