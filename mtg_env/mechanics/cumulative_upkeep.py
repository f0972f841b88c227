"""Cumulative upkeep (702.24)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost


@costed("cumulative upkeep")
def cumulative_upkeep(cost: Cost) -> Ability:
    generic = generic_only(cost)
    ages = w.counters_on(w.THIS, "age")
    return w.at(
        w.YOUR_UPKEEP,
        w.add_counters(w.THIS, "age"),
        w.unless_paid(ages if generic == 1 else w.times(generic, ages), w.sacrifice(w.THIS)),
        only_if=w.exists(w.THIS),
    )
