"""Fateseal (701.29)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Pile


@rule("deed", "fateseal <integer>")
def _fateseal(s: Scope, integer: int) -> Effect:
    pile = s.new_pile()
    return w.do(
        w.choose(w.OPPONENT),
        w.look_at(w.top_cards(integer, w.THEM)),
        w.keep(w.THEM, pile),
        w.choose_any_number(Pile(pile)),
        w.to_bottom(w.THEM),
        w.to_top(Pile(pile)),
    )
