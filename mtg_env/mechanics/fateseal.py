"""Fateseal (701.29)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import NUMBER, worded
from mtg_env.language.grammar.parser import define
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Pile


def _fateseal(count: int | Amount, pile: int) -> Effect:
    return w.do(
        w.choose(w.OPPONENT),
        w.look_at(w.top_cards(count, w.THEM)),
        w.keep(w.THEM, pile),
        w.choose_any_number(Pile(pile)),
        w.to_bottom(w.THEM),
        w.to_top(Pile(pile)),
    )


define("deed", "fateseal <integer>", lambda s, integer: _fateseal(integer, s.new_pile()))
worded(_fateseal(NUMBER, 0), "fateseal {number}")
