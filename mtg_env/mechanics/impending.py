"""Impending (702.176)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.nodes.changes import LoseTypes
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects.time_counters import TIME
from mtg_env.language.terms import Type
from mtg_env.language.vocabulary.expansions import stands_for


@rule("keyword", "impending <integer> — <mana>")
def _impending(s: Scope, integer: int, mana: Cost) -> Abilities:
    require(not has_x(mana), "an X that nothing defines")
    return _abilities(integer, mana)


def _abilities(number: int, mana: Cost) -> Abilities:
    paid = w.was_paid("impending")
    waits = w.all_of(paid, w.at_least(1, w.counters_on(w.THIS, TIME)))
    return (
        AlternativeCost(mana, "impending"),
        w.static(w.THIS, w.enters_with(TIME, number), as_long_as=paid),
        w.static(w.THIS, LoseTypes(Type.CREATURE), as_long_as=waits),
        w.at(w.YOUR_END_STEP, w.remove_counters(w.THIS, TIME), only_if=waits),
    )


stands_for("impending {number}—{mana}", _abilities)
