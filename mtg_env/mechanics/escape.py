"""Escape (702.138)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    costed,
)
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Static
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import (
    Amount,
)
from mtg_env.language.terms import Zone

_ESCAPED: Final = w.was_paid("escape")


@costed("escape", x=True)
def _escape(cost: Cost) -> Ability:
    return AlternativeCost(cost, "escape", Zone.GRAVEYARD)


define("fact", "<own_spell> escaped", lambda s, own_spell: _ESCAPED)


@rule("static", "<this> escapes with <count> <counter> on it")
def _escapes_with(s: Scope, this: Thing, count: Amount, counter: str) -> tuple[Static, ...]:
    return (w.static(w.THIS, w.enters_with(counter, count), as_long_as=_ESCAPED),)
