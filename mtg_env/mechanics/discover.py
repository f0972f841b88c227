"""Discover (701.57)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Discover
from mtg_env.language.nodes.queries import (
    Amount,
)


@rule("deed", "discover/s <number>")
def _discover(s: Scope, number: Amount) -> Effect:
    who = s.actor()
    s.forget(frozenset({"card", "spell"}))
    return Discover(number) if who == w.YOU else w.as_player(who, Discover(number))


means("player_action", {"discover/s": "discover"})
