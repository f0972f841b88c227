"""Instructions about counters of every kind."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes.effects import (
    ClearCounters,
    MatchCounters,
    OneOfEachCounter,
    RemoveOneCounter,
)


@prints(MatchCounters)
def _match(effect: MatchCounters, context: Context) -> Clause:
    counters = f"{counter_noun(effect.kind)}s"
    if effect.of is not None:
        whose = select(effect.of, context).possessive
        return order(f"put {whose} {counters} on {select(effect.onto, context)}")
    kinds = counters if effect.kind else "each kind of counter"
    return order(f"double the number of {kinds} on {select(effect.onto, context)}")


@prints(ClearCounters)
def _clear(effect: ClearCounters, context: Context) -> Clause:
    context.this_way = "the number removed this way"
    return order(f"remove all {counter_noun(effect.kind)}s from {select(effect.what, context)}")


@prints(RemoveOneCounter)
def _remove_one(effect: RemoveOneCounter, context: Context) -> Clause:
    context.this_way = "the number removed this way"
    return order(f"remove a counter from {select(effect.what, context)}")


@prints(OneOfEachCounter)
def _one_of_each(effect: OneOfEachCounter, context: Context) -> Clause:
    return Clause(
        f"for each kind of counter on {select(effect.what, context)}, put another counter of that "
        f"kind on it{' or remove one from it' if effect.or_remove else ''}"
    )
