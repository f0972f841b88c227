"""Escape (702.138)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import sentence
from mtg_env.language.english.queries import counted
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.grammar.keywords import (
    costed,
)
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Static
from mtg_env.language.nodes.changes import EntersWith
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import (
    Amount,
    Fixed,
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


@prints_abilities(Static)
def _says_escapes_with(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities[0]:
        case Static(changes=(EntersWith(kind=kind, count=Fixed() as count),)) as ability:
            if ability == w.static(w.THIS, w.enters_with(kind, count), as_long_as=_ESCAPED):
                counters = counted(count, counter_noun(kind), context)
                return sentence(f"{context.this} escapes with {counters} on it"), 1
    return None
